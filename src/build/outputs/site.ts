import type { Output } from './output.ts';

export const site: Output = {
  name: 'site',
  medium: 'web',
  byDefault: true,
  files: () => ['index.html'],
  downloads: () => [],

  async make({ site, folder, host, progress }) {
    // The first edition's folder holds the others.
    if (folder !== '') return { files: {} };
    const { siteFiles } = await import('../../site/files.ts');
    progress('Indexing the site');
    return { files: Object.fromEntries(await siteFiles(site, host.pictures)) };
  },
};
