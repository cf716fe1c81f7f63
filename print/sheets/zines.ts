import type { Book, Message } from '../../src/model/book.ts';
import type { Host } from '../../src/model/host.ts';
import type { Master } from '../master.ts';
import { makeDuplexTest } from './duplex-test.ts';
import { makeZine, type Sides, zineWarnings } from './folded.ts';
import { saveInk } from './grey.ts';
import { closingPages } from './impose.ts';
import { makeOneSheet } from './one-sheet.ts';
import { type Paper, PAPERS } from './paper.ts';
import { artworkOf } from './sheet-pdf.ts';

export type { Sides };

/** A file to print at home and fold. */
export type ZineFile = { file: string; paper: Paper; grey: boolean } & (
  { type: 'zine'; sides: Sides } | { type: 'one-sheet' | 'duplex-test' }
);

/** Cuts each wanted file from the master. */
export async function makeZines(
  master: Master,
  book: Book,
  wanted: ZineFile[],
  { host, progress }: { host: Host; progress: (text: string) => void },
): Promise<{ files: Record<string, Uint8Array>; messages: Message[] }> {
  const files: Record<string, Uint8Array> = {};
  const inGrey = saveInk(host.pictures);
  const closing = closingPages(master, book.settings.print);
  for (const zine of wanted) {
    progress(`Imposing ${zine.file}`);
    const artwork = await artworkOf(master, zine.grey ? inGrey : undefined);
    const job = { book, artwork, trim: master.trim, paper: PAPERS[zine.paper], closing };
    if (zine.type === 'zine') files[zine.file] = await makeZine(job, zine.sides);
    if (zine.type === 'one-sheet') files[zine.file] = await makeOneSheet(job, master);
    if (zine.type === 'duplex-test') files[zine.file] = await makeDuplexTest(book, job.paper, host);
  }
  return { files, messages: zineWarnings(master, book) };
}
