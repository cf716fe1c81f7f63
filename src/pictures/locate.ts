import path from 'pathe';
import type { Host } from '../model/host.ts';
import type { Source } from '../model/source.ts';
import { isEmbedded } from './embedded.ts';

/** A fault in a picture, font or ornament that its author can mend. */
export class ArtError extends Error {
  override name = 'ArtError';
}

/** The folder of a book, a theme or a package. Its files may name each other, and packages' files. */
export interface Home {
  source: Source;
  host: Host;
  /** What a message calls it, if it is not the book's. */
  label?: string | undefined;
}

const PACKAGE = /^(npm:(?:@[\w.-]+\/)?\w[\w.-]*)(?:\/(.*))?$/;

export const isRemote = (reference: string): boolean =>
  /^([a-z][a-z\d+.-]+:|\/\/)/i.test(reference);

export const nameIn = ({ dir }: Source, file: string): string => path.relative(dir, file);

/** A folder that was found earlier, by its path: that of `home`, or any other that the host has. */
export function reopen(dir: string, home: Home): Home {
  const source = dir === home.source.dir ? home.source : home.host.open(dir);
  if (!source) throw new ArtError(`Cannot find \`${dir}\``);
  return { ...home, source };
}

/** A file that was found earlier, by its path. */
export function readFound(file: string, home: Home): Uint8Array {
  const isOwn = !home.source.faultOf(nameIn(home.source, file));
  const { source } = isOwn ? home : reopen(path.dirname(file), home);
  return source.read(nameIn(source, file));
}

export const readTextIn = (home: Home, file: string): string =>
  new TextDecoder().decode(readFound(file, home));

/** For `npm:package/rest`, the package, looked for beside `home` and then Rollfold. */
export function findPackage(reference: string, { source, host }: Home) {
  const [, place, rest = ''] = PACKAGE.exec(reference) ?? [];
  if (!place) return undefined;
  const found = host.open(place, source.dir);
  if (found) return { source: found, rest };
  const name = place.slice('npm:'.length);
  throw new ArtError(
    host.canImport
      ? `Cannot find the package ${name}. Run \`npm install ${name}\``
      : `Only the command line can use the package ${name}. Add the file itself to the book`,
  );
}

/** The file that a reference names: a path from the folder `from`, or `npm:package/file`. */
export function findFile(
  reference: string,
  own: Home,
  from = own.source.dir,
): { file: string; home: Home } {
  const installed = findPackage(reference, own);
  if (!installed && isRemote(reference)) {
    const shown = reference.length > 80 ? `${reference.slice(0, 80)}…` : reference;
    throw new ArtError(
      `\`${shown}\` is not a file of the book, and nothing is downloaded. Save it in the book's folder`,
    );
  }
  const home = installed ? { ...own, source: installed.source, label: 'its package' } : own;
  const file = installed
    ? path.join(installed.source.dir, installed.rest)
    : path.resolve(from, reference);
  const fault = home.source.faultOf(nameIn(home.source, file));
  if (!fault) return { file, home };
  throw new ArtError(
    fault === 'outside'
      ? `\`${reference}\` is outside ${home.label ?? "the book's folder"}, so it is not published`
      : `Cannot find \`${reference}\``,
  );
}

/** The path that `findFile` gives. An embedded picture is its own. */
export const locate = (reference: string, home: Home, from?: string): string =>
  isEmbedded(reference) ? reference : findFile(reference, home, from).file;
