import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ghostscript, inScratchFolder } from './run.ts';

const INKS = 4;
const SOLID = 255;

/** Ink is averaged over squares of this many pixels at this resolution: about 1.5 mm. */
const SPOT = 3;
const RESOLUTION = 50;

export function measureInk(pdf: Uint8Array, pages: number): Promise<number[]> {
  return inScratchFolder(async (dir) => {
    await writeFile(path.join(dir, 'in.pdf'), pdf);
    await ghostscript(dir, ['-sDEVICE=pamcmyk32', `-r${RESOLUTION}`, '-o', '%d.pam', 'in.pdf']);
    const heaviest = [];
    for (let page = 1; page <= pages; page++) {
      heaviest.push(heaviestSpot(await readFile(path.join(dir, `${page}.pam`))));
    }
    return heaviest;
  });
}

function heaviestSpot(pam: Buffer): number {
  const start = pam.indexOf('ENDHDR\n') + 'ENDHDR\n'.length;
  const row = Number(/WIDTH (\d+)/.exec(pam.toString('latin1', 0, start))?.[1]) * INKS;
  let most = 0;
  for (let top = start; top + SPOT * row <= pam.length; top += SPOT * row) {
    for (let left = 0; left + SPOT * INKS <= row; left += SPOT * INKS) {
      let ink = 0;
      for (let at = top + left; at < top + SPOT * row; at += row) {
        for (let sample = 0; sample < SPOT * INKS; sample++) ink += pam[at + sample] ?? 0;
      }
      most = Math.max(most, ink);
    }
  }
  return Math.round((100 * most) / (SOLID * SPOT * SPOT));
}
