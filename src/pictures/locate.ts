import { existsSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { installPath } from '../install.ts';

/** A fault in a picture, font or ornament that its author can mend. */
export class ArtError extends Error {
  override name = 'ArtError';
}

const PACKAGE = /^npm:((?:@[\w.-]+\/)?\w[\w.-]*)\/(.+)$/;

export const isRemote = (reference: string): boolean =>
  /^([a-z][a-z\d+.-]+:|\/\/)/i.test(reference);

function inside(root: string, file: string, reference: string, home: string): string {
  const within = (top: string, target: string) => {
    const way = path.relative(top, target);
    return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
  };
  const outside = new ArtError(`\`${reference}\` is outside ${home}, so it is not published`);
  if (!within(root, file)) throw outside;
  if (!existsSync(file) || !statSync(file).isFile()) {
    throw new ArtError(`Cannot find \`${reference}\``);
  }
  if (!within(realpathSync.native(root), realpathSync.native(file))) throw outside;
  return file;
}

/**
 * The file that a reference names: a path from the folder `from` that stays within the book, or
 * `npm:package/file`, looked for beside the book and then beside Rollfold.
 */
export function locate(reference: string, book: string, from = book): string {
  const [, name, file] = PACKAGE.exec(reference) ?? [];
  if (name && file) {
    // The folders are searched directly, since a package's `exports` seldom lists its pictures.
    const root = [path.resolve(book, 'book.yaml'), installPath('package.json')]
      .flatMap((start) => createRequire(start).resolve.paths(name) ?? [])
      .map((modules) => path.join(modules, name))
      .find((folder) => existsSync(folder));
    if (!root) throw new ArtError(`Cannot find the package ${name}. Run \`npm install ${name}\``);
    return inside(root, path.join(root, file), reference, 'its package');
  }
  if (isRemote(reference)) {
    const shown = reference.length > 80 ? `${reference.slice(0, 80)}…` : reference;
    throw new ArtError(
      `\`${shown}\` is not a file of the book, and nothing is downloaded. Save it in the book's folder`,
    );
  }
  const target = path.resolve(from, reference.replaceAll('\\', '/'));
  return inside(book, target, reference, "the book's folder");
}
