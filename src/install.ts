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
