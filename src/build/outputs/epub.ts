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
    return { files: { [EPUB]: await makeEpub(job.site, job, job.host) } };
  },
};
