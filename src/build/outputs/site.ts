import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { Output } from './output.ts';

export const site: Output = {
  name: 'site',
  medium: 'web',
  byDefault: true,
  files: () => ['index.html'],
  downloads: () => [],

  async make({ book, edition, folder, pages, staging, progress }) {
    const { finishSite } = await import('../../site/finish.ts');
    const { withoutPrintFiles } = await import('../prune.ts');
    progress('Indexing the site');
    // The first edition's folder holds the others, and the bundles that they share.
    if (folder === '') {
      await cp(pages.dir, staging, { recursive: true, filter: withoutPrintFiles(pages.dir) });
    }
    await finishSite(staging, book, [{ edition, dir: path.join(staging, folder) }]);
    return { files: {} };
  },
};
