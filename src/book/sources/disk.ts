import { readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { BookError } from '../../model/error.ts';
import type { FileFault, Source } from '../../model/source.ts';

const OUTPUT_MARKER = '.rollfold-output';

/** The book in a folder. */
export function diskSource(place: string): Source {
  const entry = statSync(place, { throwIfNoEntry: false });
  if (!entry) throw new BookError(`There is no folder ${place}. \`rollfold init\` starts a book.`);
  if (!entry.isDirectory()) {
    throw new BookError(
      `${place} is a file. Expected a book's folder, such as ${path.dirname(place)}.`,
    );
  }
  const dir = path.resolve(place);
  const found = globSync(['**/*', `**/${OUTPUT_MARKER}`], {
    cwd: dir,
    ignore: ['**/node_modules/**'],
  });
  const outputs = found
    .filter((file) => file.endsWith(`/${OUTPUT_MARKER}`))
    .map((file) => file.slice(0, -OUTPUT_MARKER.length));
  return {
    dir,
    onDisk: true,
    files: found.filter((file) => !outputs.some((output) => file.startsWith(output))).sort(),
    badLinks: [],
    faultOf: (name) => faultOf(dir, path.resolve(dir, name)),
    sizeOf: (name) => statSync(path.resolve(dir, name)).size,
    read: (name) => readFileSync(path.resolve(dir, name)),
  };
}

function isWithin(top: string, target: string): boolean {
  const way = path.relative(top, target);
  return way.split(path.sep)[0] !== '..' && !path.isAbsolute(way);
}

function faultOf(dir: string, file: string): FileFault | undefined {
  if (!isWithin(dir, file)) return 'outside';
  try {
    if (!isWithin(realpathSync.native(dir), realpathSync.native(file))) return 'outside';
    return statSync(file).isFile() ? undefined : 'missing';
  } catch {
    return 'missing';
  }
}
