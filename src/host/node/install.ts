import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import path from 'pathe';

const require = createRequire(import.meta.url);
const root = path.dirname(require.resolve('rollfold/package.json'));

export const manifest = require('rollfold/package.json') as {
  version: string;
  files: string[];
  engines: { node: string };
  dependencies: Record<string, string>;
  devDependencies: Record<string, string>;
};

/** Large packages of which `lib` holds all that is used, so that only the source needs them installed. */
export const BUILT_IN = ['@cantoo/pdf-lib', 'mammoth', 'pagedjs', 'unpdf'];

/** True of the bundles in `lib`, and false of a checkout's source. */
export const IS_PACKAGED = !import.meta.filename.endsWith('.ts');

/** A file of the running install. It has forward slashes even on Windows, as Vite needs. */
export const installPath = (...parts: string[]): string => path.join(root, ...parts);

/** The address of a module for a thread to run. It must be one of the entries in `package.ts`. */
export const threadScript = (name: string): string =>
  pathToFileURL(installPath(IS_PACKAGED ? `lib/${name}.js` : `${name}.ts`)).href;

/** The `node_modules` that holds our dependencies: our own in a checkout, the project's once installed. */
export function dependencyFolder(): string {
  const folders = require.resolve.paths('astro') ?? [];
  const found = folders.find((folder) => existsSync(path.join(folder, 'astro')));
  if (!found) throw new Error('Astro is missing from this install');
  return found;
}
