import { PRESS_FILES } from '../../../print/sheets/shops.ts';
import type { Output } from './output.ts';

const inFolder = (name: string) => `pdf/${name}`;

/** Files for a print shop, and a report on them. */
export const press: Output = {
  name: 'press',
  medium: 'print',
  byDefault: false,
  files: () => Object.values(PRESS_FILES).map(inFolder),

  downloads: ({ settings: { words } }) => [
    {
      title: words.filePress,
      use: words.filePressUse,
      sketch: 'press',
      links: [
        { file: inFolder(PRESS_FILES.interior), label: words.filePressInterior },
        { file: inFolder(PRESS_FILES.cover), label: words.filePressCover },
        { file: inFolder(PRESS_FILES.report), label: words.filePressReport },
      ],
    },
  ],

  async make({ book, edition, master, progress }) {
    const { makePressFiles } = await import('../../../print/sheets/press.ts');
    const { files, messages } = await makePressFiles(await master(), book, edition, progress);
    const entries = Object.entries(files).map(([name, file]) => [inFolder(name), file] as const);
    return { files: Object.fromEntries(entries), messages };
  },
};
