import path from 'pathe';
import type { Element, Root } from 'xast';
import { x } from 'xastscript';
import type { PictureCodec } from '../model/host.ts';
import type { Package } from './package.ts';
import type { Note } from './prepare.ts';
import { all, at, rewrite } from './xml.ts';

interface Crop {
  /** The element that names the picture, and its attribute that does. */
  picture: Element;
  key: string;
  /** The shares cut from the left, top, right and bottom. */
  shares: number[];
}

/** Thousandths of a percent, a percentage, or in older drawings a fraction or 65,536ths. */
function shareOf(written: string | null | undefined, whole: number): number {
  const value = parseFloat(written ?? '') || 0;
  return Math.max(
    0,
    value / (written?.endsWith('%') ? 100 : written?.endsWith('f') ? 65536 : whole),
  );
}

const cropsIn = (part: Root): Crop[] =>
  [
    ...all(part, 'pic:blipFill').flatMap((fill) =>
      all(fill, 'a:blip').map((picture) => ({
        picture,
        key: 'r:embed',
        shares: [...'ltrb'].map((side) =>
          shareOf(at(fill, 'a:srcRect')?.attributes[side], 100_000),
        ),
      })),
    ),
    ...all(part, 'v:imagedata').map((picture) => ({
      picture,
      key: 'r:id',
      shares: ['left', 'top', 'right', 'bottom'].map((side) =>
        shareOf(picture.attributes[`crop${side}`], 1),
      ),
    })),
  ].filter(({ shares }) => shares.some(Boolean));

/** Word keeps the whole of a picture that it shows cropped. This leaves only the part in sight. */
export async function applyCrops(
  parts: Package,
  name: string,
  part: Root,
  codec: PictureCodec,
  note: Note,
): Promise<void> {
  const [list] = all(parts.tree(`word/_rels/${path.basename(name)}.rels`), 'Relationships');
  const failed = new Set<Element>();
  for (const [index, { picture, key, shares }] of cropsIn(part).entries()) {
    const link = all(list, 'Relationship').find(
      ({ attributes }) => attributes.Id === picture.attributes[key],
    );
    const target = path.resolve('/word', link?.attributes.Target ?? '').slice(1);
    const format = /\.jpe?g$/i.test(target) ? 'jpeg' : 'png';
    try {
      const id = `cropped-${path.basename(name, '.xml')}-${index}`;
      const file = `media/${id}.${format}`;
      const pixels = await crop(parts.bytes(target), shares, codec);
      parts.add(`word/${file}`, await codec.encode(pixels, { format, quality: 92 }));
      list?.children.push(x('Relationship', { ...link?.attributes, Id: id, Target: file }));
      picture.attributes[key] = id;
      note('Cropped pictures were cut to the part that was in sight.');
    } catch {
      failed.add(picture);
      note(
        'A cropped picture was left out, since its hidden part could not be cut off. Save the part that you want, and add that.',
      );
    }
  }
  if (failed.size > 0) rewrite(part, (node) => (failed.has(node) ? [] : undefined));
}

async function crop(
  file: Uint8Array,
  [left = 0, top = 0, right = 0, bottom = 0]: number[],
  codec: PictureCodec,
) {
  const whole = await codec.measure(file);
  const [x, y] = [Math.ceil(whole.width * left), Math.ceil(whole.height * top)];
  const width = Math.floor(whole.width * (1 - right)) - x;
  const height = Math.floor(whole.height * (1 - bottom)) - y;
  return codec.draw(file, { width, height }, [x, y, width, height]);
}
