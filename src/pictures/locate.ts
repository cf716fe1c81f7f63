import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { installPath } from '../install.ts';
import type { Source } from '../model/source.ts';
import { embeddedFile } from './embedded.ts';

/** A fault in a picture, font or ornament that its author can mend. */
export class ArtError extends Error {
  override name = 'ArtError';
}

/** The folder of a book, a theme or a package. Its files may name each other, and nothing beyond. */
export type Home = Pick<Source, 'dir' | 'faultOf' | 'read'> & { label?: string };

const PACKAGE = /^npm:((?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.*))?$/;

export const isRemote = (reference: string): boolean =>
  /^([a-z][a-z\d+.-]+:|\/\/)/i.test(reference);

export function isWithin(top: string, target: string): boolean {
  const way = path.relative(top, target);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

/** `label` is what a message calls it. */
export const homeOnDisk = (dir: string, label?: string): Home => ({
  dir,
  label,
  read: (name) => readFileSync(path.resolve(dir, name)),
  faultOf(name) {
    const file = path.resolve(dir, name);
    if (!isWithin(dir, file)) return 'outside';
    if (!existsSync(file) || !statSync(file).isFile()) return 'missing';
    return isWithin(realpathSync.native(dir), realpathSync.native(file)) ? undefined : 'outside';
  },
});

export const nameIn = ({ dir }: Home, file: string): string =>
  path.relative(dir, file).replaceAll(path.sep, '/');

export const readTextIn = (home: Home, file: string): string =>
  new TextDecoder().decode(home.read(nameIn(home, file)));

/** For `npm:package/rest`, the package, looked for beside the folder `from` and then Rollfold. */
export function findPackage(reference: string, from: string) {
  const [, name, rest = ''] = PACKAGE.exec(reference) ?? [];
  if (!name) return undefined;
  // Some package managers link a package from elsewhere, and its dependencies lie there.
  const start = existsSync(from) ? [from, realpathSync.native(from)] : [from];
  // The folders are searched directly, since a package's `exports` seldom lists its pictures.
  const dir = [...start, installPath()]
    .flatMap(
      (folder) => createRequire(path.resolve(folder, 'package.json')).resolve.paths(name) ?? [],
    )
    .map((modules) => path.join(modules, name))
    .find((folder) => existsSync(folder));
  if (!dir) throw new ArtError(`Cannot find the package ${name}. Run \`npm install ${name}\``);
  return { dir, rest };
}

/** The file that a reference names: a path from the folder `from`, or `npm:package/file`. */
export function findFile(
  reference: string,
  own: Home,
  from = own.dir,
): { file: string; home: Home } {
  const installed = findPackage(reference, own.dir);
  if (!installed && isRemote(reference)) {
    const shown = reference.length > 80 ? `${reference.slice(0, 80)}…` : reference;
    throw new ArtError(
      `\`${shown}\` is not a file of the book, and nothing is downloaded. Save it in the book's folder`,
    );
  }
  const home = installed ? homeOnDisk(installed.dir, 'its package') : own;
  const file = installed
    ? path.join(installed.dir, installed.rest)
    : path.resolve(from, reference.replaceAll('\\', '/'));
  const fault = home.faultOf(nameIn(home, file));
  if (!fault) return { file, home };
  throw new ArtError(
    fault === 'outside'
      ? `\`${reference}\` is outside ${home.label ?? "the book's folder"}, so it is not published`
      : `Cannot find \`${reference}\``,
  );
}

/** The path that `findFile` gives, or that of an embedded picture. A string is a folder on disk. */
export const locate = (reference: string, home: Home | string, from?: string): string =>
  embeddedFile(reference) ??
  findFile(reference, typeof home === 'string' ? homeOnDisk(home) : home, from).file;
