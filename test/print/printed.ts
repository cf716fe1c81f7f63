import { afterAll } from 'vitest';
import { build } from '../../src/build/build.ts';
import { buildHost } from '../../src/host/node/build-host.ts';
import { load } from '../support/manuscript.ts';
import { readPdf } from './pdf.ts';

const host = buildHost();
afterAll(() => host.printer.close());

/** Sets a book in this process. `margin`, in points, is where running heads and folios stand. */
export async function printed(settings, chapters, { margin, players } = {}) {
  const yaml = JSON.stringify({ title: 'Salt Roads', ...settings });
  return printBook(await load({ 'book.yaml': yaml, ...chapters }, [], { players }), margin);
}

export async function printBook(book, margin) {
  const { files, editions, messages } = await build(book, host, {
    editions: book.editions,
    outputs: ['pdf'],
  });
  return {
    ...(await readPdf(files.get('pdf/booklet.pdf'), margin)),
    files,
    extent: editions[0].extent,
    messages,
  };
}

/** The messages with which a book is refused. */
export const refusal = (...book) =>
  printed(...book).then(
    () => [],
    ({ messages }) => messages,
  );
