import path from 'node:path';
import { type CopyOptions, loadCopies } from '../book/copies.ts';
import { applyRules } from '../check/apply.ts';
import { foundryModule } from '../export/foundry-module.ts';
import { foundry } from '../export/foundry.ts';
import { json } from '../export/json.ts';
import { diskSource } from '../host/node/disk.ts';
import { nodeHost } from '../host/node/index.ts';
import { levelDb } from '../host/node/level-db.ts';
import { readMarker, replaceFolder } from '../host/node/output.ts';
import type { Book } from '../model/book.ts';
import { assertSound, BookError } from '../model/error.ts';
import { assertWhole } from './book-tables.ts';
import { inEdition } from './open.ts';
import { plural, print, showMessages } from './report.ts';
import { whoseCopy } from './summary.ts';

const formats = { foundry, 'foundry-module': (book: Book) => foundryModule(book, levelDb), json };

const EXPORTED = /\.json$|^packs\//;

interface Options extends CopyOptions {
  out?: string;
  edition?: string;
}

export default async function exportTables(
  format: keyof typeof formats,
  dir: string,
  { out = path.join('export', format), edition, ...copy }: Options,
): Promise<void> {
  const { published, whole } = await loadCopies(diskSource(dir), nodeHost, copy);
  // A module for players has an id and rights of its own, which only secrets or the flag call for.
  const players = published.players && (published.hasSecrets || copy.players === true);
  const book = { ...inEdition(published, edition, whole), players };
  assertWhole(book);
  if (book.tables.length === 0) {
    const hint =
      whole.tables.length > 0 && book.players
        ? ' for players. --referee exports the secret ones'
        : '';
    throw new BookError(`This book has no rollable table to export${hint}.`);
  }
  if (!readMarker(out, book).files.every((file) => EXPORTED.test(file))) {
    throw new BookError(`Nothing was written: ${out} holds a build. Give --out another folder.`);
  }

  const { files, messages = [], advice } = await formats[format](book);
  const judged = applyRules(messages, book);
  showMessages(judged);
  assertSound(judged);
  await replaceFolder(path.resolve(out), book, new Map(Object.entries(files)));
  print([
    `${plural(book.tables.length, 'table')} in ${out}`,
    ...whoseCopy(book),
    ...(advice ? [advice] : []),
  ]);
}
