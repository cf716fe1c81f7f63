import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);
const root = path.dirname(require.resolve('rollfold/package.json'));

export const manifest = require('rollfold/package.json') as {
  version: string;
  files: string[];
  engines: { node: string };
};

/** A file of the running install, whether this module runs from source or compiled. */
export const installPath = (...parts: string[]): string => path.join(root, ...parts);

/** The `node_modules` that holds our dependencies: our own in a checkout, the project's once installed. */
export function dependencyFolder(): string {
  const folders = require.resolve.paths('astro') ?? [];
  const found = folders.find((folder) => existsSync(path.join(folder, 'astro')));
  if (!found) throw new Error('Astro is missing from this install');
  return found;
}
