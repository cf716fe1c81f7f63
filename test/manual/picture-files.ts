import { execFileSync } from 'node:child_process';
import path from 'node:path';
import sharp from 'sharp';
import { checkout } from './pages.ts';

const GROUND = '#8a8580';
export const GAP = 12;

export const saved = (name) => path.join(checkout, 'docs/pictures', name);

export const pagePicture = (pdf, page, ppi) =>
  execFileSync('pdftoppm', ['-png', '-r', ppi, '-f', page, '-l', page, pdf].map(String), {
    maxBuffer: 2 ** 26,
  });

/** Pictures of one size, in rows on a grey ground. */
export async function laidOut(pictures, across) {
  const { width, height } = await sharp(pictures[0]).metadata();
  const at = (column, row) => ({
    left: GAP + column * (width + GAP),
    top: GAP + row * (height + GAP),
  });
  const end = at(across, pictures.length / across);
  return sharp({
    create: { width: end.left, height: end.top, channels: 3, background: GROUND },
  }).composite(pictures.map((input, i) => ({ input, ...at(i % across, Math.floor(i / across)) })));
}
