import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire, findPackageJSON, isBuiltin } from 'node:module';
import path from 'node:path';
import { programFingerprint } from './fingerprint.ts';
import { installPath } from './install.ts';
import type { Host } from '../../model/host.ts';
import { folderSource } from './disk.ts';
import { sharpCodec } from './pictures.ts';
import { diskCache } from './cache.ts';

const require = createRequire(import.meta.url);

let iconSet: Map<string, { body: string }> | undefined;

/** Megabytes of JSON, which are read only for a book that has an icon. */
const icons = () =>
  (iconSet ??= new Map(
    Object.entries(
      (
        require('@iconify-json/game-icons/icons.json') as {
          icons: Record<string, { body: string }>;
        }
      ).icons,
    ),
  ));

export const nodeHost: Host = {
  get version() {
    return programFingerprint();
  },

  open(place, from = installPath()) {
    const dir = place.startsWith('npm:')
      ? packageFolder(place.slice('npm:'.length), from)
      : path.resolve(installPath(), place);
    const isFolder = dir && statSync(dir, { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? folderSource(dir) : undefined;
  },

  cache: diskCache(),
  pictures: sharpCodec,
  icons: { names: () => [...icons().keys()], body: (name) => icons().get(name)?.body },

  hyphenation(language) {
    try {
      return (require(`hyphen/${language}/index.js`) as { patterns: object }).patterns;
    } catch {
      // There are none or, as for Church Slavonic, the package's own file is broken.
      return undefined;
    }
  },

  separator: async () => (await import('./ghostscript/index.ts')).separator(),

  canImport: (name, importer) =>
    isBuiltin(name) ||
    [importer, installPath('package.json')].some((file) => isInstalled(name, file)),
};

function packageFolder(name: string, from: string): string | undefined {
  // Some package managers link a package from elsewhere, and its dependencies lie there.
  const start = existsSync(from) ? [from, realpathSync.native(from)] : [from];
  // The folders are searched directly, since a package's `exports` seldom lists its pictures.
  return [...start, installPath()]
    .flatMap(
      (folder) => createRequire(path.resolve(folder, 'package.json')).resolve.paths(name) ?? [],
    )
    .map((modules) => path.join(modules, name))
    .find((folder) => existsSync(folder));
}

function isInstalled(name: string, importer: string): boolean {
  try {
    return findPackageJSON(name, importer) !== undefined;
  } catch {
    return false;
  }
}
