import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { dependencyFolder, installPath } from './install.ts';

// An `.mdx` chapter's syntax tree may hold a `10n`, which JSON has no form for.
const writable = (_: string, value: unknown) => (typeof value === 'bigint' ? String(value) : value);

export const digest = (value: unknown): string => hash('sha256', JSON.stringify(value, writable));

/** The change time is included because, unlike the modification time, no program can set it back. */
export function fileState(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'none';
}

export const fileStates = (files: string[]): Record<string, string> =>
  Object.fromEntries(files.map((file) => [file, fileState(file)]));

/** Changes with these files' contents, wherever they lie, or with anything else that is given. */
export const contentsDigest = (files: string[], ...rest: unknown[]): string =>
  digest([files.toSorted().map((file) => hash('sha1', readFileSync(file))), rest]).slice(0, 16);

export const filesMatching = (cwd: string, patterns: string[]): string[] =>
  globSync(patterns, { cwd, absolute: true, ignore: ['**/node_modules/**'] }).sort();

let program: string | undefined;

/** Changes whenever Rollfold or a package that it uses does, in a checkout as well as between releases. */
export function programFingerprint(): string {
  const own = ['package.json', '{components,lib,print,public,src,themes}/**'];
  const packages = path.join(dependencyFolder(), '.package-lock.json');
  return (program ??= digest(fileStates([...filesMatching(installPath(), own), packages])));
}
