import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { ownFiles, replaceFolder } from '../build/output.ts';
import { levelDb } from '../host/node/level-db.ts';
import type { Book } from '../model/book.ts';
import { foundryModule } from '../export/foundry-module.ts';
import { foundry } from '../export/foundry.ts';
import { json } from '../export/json.ts';
import { applyRules } from '../check/apply.ts';
import { assertSound, BookError } from '../model/error.ts';
import { assertWhole } from './book-tables.ts';
import { openTables } from './open.ts';
import { plural, print, showMessages } from './report.ts';

const formats = { foundry, 'foundry-module': (book: Book) => foundryModule(book, levelDb), json };

const EXPORTED = /\.json$|^packs\//;

export default async function exportTables(
  format: keyof typeof formats,
  dir: string,
  {
    out = path.join('export', format),
    ...copy
  }: { out?: string; edition?: string; players?: boolean },
): Promise<void> {
  const book = await openTables(dir, copy);
  assertWhole(book);
  if (book.tables.length === 0) throw new BookError('This book has no rollable table to export.');
  if (!ownFiles(out, book).every((file) => EXPORTED.test(file))) {
    throw new BookError(`Nothing was written: ${out} holds a build. Give --out another folder.`);
  }

  const lines = [`${plural(book.tables.length, 'table')} in ${out}`];
  await replaceFolder(path.resolve(out), book, async (staging) => {
    const { files, messages = [], advice } = await formats[format](book);
    for (const [name, content] of Object.entries(files)) {
      await mkdir(path.dirname(path.join(staging, name)), { recursive: true });
      await writeFile(path.join(staging, name), content);
    }
    const judged = applyRules(messages, book);
    showMessages(judged);
    assertSound(judged);
    if (advice) lines.push(advice);
  });
  print(lines);
}
