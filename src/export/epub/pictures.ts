import type { Root } from 'hast';
import { selectAll } from 'hast-util-select';
import { h } from 'hastscript';
import type { Assets } from '../../model/assets.ts';
import type { PictureCodec, Pixels, Size } from '../../model/host.ts';
import { percentDecode } from '../../model/percent.ts';

/** In pixels: enough for a tablet, and well under what shops allow. */
const LARGEST = 1600;

/** A picture, as large as fits a box. */
export async function fitted(
  file: Uint8Array,
  box: Size,
  codec: PictureCodec,
  most = Infinity,
): Promise<Pixels> {
  const { width, height } = await codec.measure(file);
  const scale = Math.min(box.width / width, box.height / height, most);
  const scaled = (length: number) => Math.max(1, Math.round(length * scale));
  return codec.draw(file, { width: scaled(width), height: scaled(height) });
}

/**
 * The pictures that the pages show, by the names that they now go by. An EPUB may load nothing from
 * elsewhere, so a picture that is not among `files` leaves its alt text.
 */
export async function gatherPictures(
  trees: Root[],
  files: Assets['files'],
  codec: PictureCodec,
): Promise<Map<string, Uint8Array>> {
  const names = new Map<Uint8Array, string>();
  for (const node of trees.flatMap((tree) => selectAll('img, image', tree))) {
    const key = node.tagName === 'img' ? 'src' : 'xLinkHref';
    const address = String(node.properties[key] ?? '');
    if (address.startsWith('data:image/')) continue;
    const file = files[percentDecode(address)];
    if (file instanceof Uint8Array) {
      if (!names.has(file)) names.set(file, `pictures/${names.size + 1}.jpg`);
      node.properties[key] = names.get(file);
      if (key === 'src') node.properties.alt ??= '';
    } else Object.assign(node, h(key === 'src' ? 'span' : 'g', String(node.properties.alt ?? '')));
  }

  const pictures = new Map<string, Uint8Array>();
  for (const [file, name] of names) {
    const pixels = await fitted(file, { width: LARGEST, height: LARGEST }, codec, 1);
    pictures.set(name, await codec.encode(pixels, { format: 'jpeg', quality: 78 }));
  }
  return pictures;
}
