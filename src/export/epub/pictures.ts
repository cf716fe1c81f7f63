import { existsSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import type { Root } from 'hast';
import { selectAll } from 'hast-util-select';
import { h } from 'hastscript';
import sharp from 'sharp';

/** In pixels: enough for a tablet, and well under what shops allow. */
const LARGEST = 1600;

/**
 * The pictures that the pages show, by the names that they now go by. An EPUB may load nothing from
 * elsewhere, so a picture that is not in the folder `dir` leaves its alt text.
 */
export async function gatherPictures(trees: Root[], dir: string): Promise<Map<string, Uint8Array>> {
  const names = new Map<string, string>();
  for (const node of trees.flatMap((tree) => selectAll('img, image', tree))) {
    const key = node.tagName === 'img' ? 'src' : 'xLinkHref';
    const address = String(node.properties[key] ?? '');
    if (address.startsWith('data:image/')) continue;
    const file = path.join(dir, unescape(address));
    if (address && !URL.canParse(address) && existsSync(file)) {
      if (!names.has(file)) names.set(file, `pictures/${names.size + 1}.jpg`);
      node.properties[key] = names.get(file);
      if (key === 'src') node.properties.alt ??= '';
    } else Object.assign(node, h(key === 'src' ? 'span' : 'g', String(node.properties.alt ?? '')));
  }

  const pictures = new Map<string, Uint8Array>();
  for (const [file, name] of names) {
    const fitted = sharp(file).resize(LARGEST, LARGEST, {
      fit: 'inside',
      withoutEnlargement: true,
    });
    pictures.set(
      name,
      await fitted.flatten({ background: '#fff' }).jpeg({ quality: 78 }).toBuffer(),
    );
  }
  return pictures;
}
