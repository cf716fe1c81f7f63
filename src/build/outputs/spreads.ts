import type { Output } from './output.ts';

const SPREADS = 'pdf/spreads.pdf';

/** The booklet as facing pages, to read on a wide screen. */
export const spreads: Output = {
  name: 'spreads',
  medium: 'print',
  byDefault: false,
  files: () => [SPREADS],

  downloads: ({ settings: { words } }) => [
    {
      title: words.fileSpreads,
      use: words.fileSpreadsUse,
      sketch: 'spreads',
      links: [{ file: SPREADS, label: words.fileBookletOpen }],
    },
  ],

  async make({ book, edition, master, progress }) {
    const { makeBooklet } = await import('../../../print/booklet.ts');
    const { makeSpreads } = await import('../../../print/sheets/spreads.ts');
    const laidOut = await master();
    progress('Joining the spreads');
    const { pdf } = await makeBooklet(laidOut, book, edition);
    return { files: { [SPREADS]: await makeSpreads(pdf, laidOut.trim, book) } };
  },
};
