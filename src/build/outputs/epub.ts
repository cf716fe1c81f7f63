import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Root } from 'hast';
import type { Output } from './output.ts';

const EPUB = 'book.epub';

/** The book as text that reflows, for e-readers and screen readers. It needs no browser. */
export const epub: Output = {
  name: 'epub',
  medium: 'epub',
  byDefault: false,
  files: () => [EPUB],

  downloads: ({ settings: { words } }) => [
    {
      title: words.fileEpub,
      use: words.fileEpubUse,
      sketch: 'epub',
      links: [{ file: EPUB, label: words.fileEpubGet }],
    },
  ],

  async make(job) {
    const { makeEpub } = await import('../../export/epub/index.ts');
    job.progress('Packing the EPUB');
    const dir = path.join(job.pages.dir, job.folder);
    const trees = JSON.parse(await readFile(path.join(dir, 'epub.trees.html'), 'utf8')) as Root[];
    return { files: { [EPUB]: await makeEpub(job, trees, job.host) } };
  },
};
