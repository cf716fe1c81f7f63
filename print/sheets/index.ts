import type { Edition } from '../../src/model/edition.ts';
import type { Book, Message } from '../../src/model/book.ts';
import type { Master } from '../master.ts';
import { planBookBlock } from './book-block.ts';
import { catalogue, type Kind } from './catalogue.ts';
import { makeDuplexTest } from './duplex-test.ts';
import { makePlates, type Plates } from './forme.ts';
import { makeGrey } from './grey.ts';
import { makeMiniZine, makeWorksheet, makeZine, zineWarnings } from './home.ts';
import { PAPERS } from './paper.ts';
import { makePressFiles } from './press.ts';

interface Order {
  master: Master;
  book: Book;
  edition: Edition;
  kinds: Kind[];
  progress: (text: string) => void;
}

interface Sheets {
  files: Record<string, Uint8Array | string>;
  messages: Message[];
}

export const sheetNames = (book: Book, kinds: Kind[]): string[] =>
  catalogue(book, kinds).map(({ name }) => name);

/** Cuts every file that `sheetNames` promises from the master. */
export async function makeSheets(order: Order): Promise<Sheets> {
  const { master, book, edition, kinds, progress } = order;
  const { trim } = master;
  const wanted = catalogue(book, kinds);
  const files: Sheets['files'] = {};
  const messages = kinds.includes('zine') ? zineWarnings(master, book) : [];
  if (wanted.length === 0) return { files, messages };

  const colour = await makePlates(master.pdf);
  let grey: Plates | undefined;
  for (const file of wanted) {
    if (file.type === 'press') continue;
    progress(`Imposing ${file.name}`);
    const plates = 'grey' in file && file.grey ? (grey ??= await greyPlates(master)) : colour;
    const job = { book, plates, trim, paper: PAPERS[file.paper] };
    if (file.type === 'zine') files[file.name] = await makeZine(job, file.sides);
    if (file.type === 'mini-zine') files[file.name] = await makeMiniZine(job, master);
    if (file.type === 'duplex-test') files[file.name] = await makeDuplexTest(book, job.paper);
    if (file.type === 'worksheet')
      files[file.name] = await makeWorksheet(job, master, file.chapter);
  }
  if (!kinds.includes('press')) return { files, messages };

  const block = planBookBlock(master, book.settings.press);
  const press = await makePressFiles({ book, edition, plates: colour, trim, block }, progress);
  return { files: { ...files, ...press.files }, messages: [...messages, ...press.messages] };
}

async function greyPlates({ pdf }: Master): Promise<Plates> {
  const plates = await makePlates(pdf);
  await makeGrey(plates.source);
  return plates;
}
