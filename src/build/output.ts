import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { BookError } from '../model/error.ts';
import type { Book } from '../model/book.ts';
import { scratchFolder } from './scratch.ts';

/** Marks a folder as Rollfold's, and lists the files there that it may replace. */
const MARKER = '.rollfold-output';
const markerSchema = z.object({ version: z.literal(1), files: z.array(z.string()) });

const contains = (outer: string, inner: string) =>
  path.join(inner, path.sep).startsWith(path.join(outer, path.sep));

/** Every file under `dir`, relative to it, with forward slashes. */
export function filesIn(dir: string): string[] {
  return fs
    .readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(dir, path.join(entry.parentPath, entry.name)))
    .map((file) => file.replaceAll(path.sep, '/'))
    .sort();
}

/** The files that Rollfold last wrote to `out`. Refuses any folder that isn't Rollfold's to change. */
export function ownFiles(out: string, book: Book): string[] {
  const refuse = (cause: string) =>
    new BookError(`Nothing was written: ${out} ${cause}. Give --out a new or empty folder.`);
  if (!fs.existsSync(out)) return [];
  if (!fs.statSync(out).isDirectory()) throw refuse('is a file');
  if (contains(fs.realpathSync(out), fs.realpathSync(book.dir)))
    throw refuse('holds the manuscript');
  const entries = fs.readdirSync(out);
  if (entries.length === 0) return [];
  if (!entries.includes(MARKER)) throw refuse('holds files that Rollfold did not make');
  try {
    const { files } = markerSchema.parse(
      JSON.parse(fs.readFileSync(path.join(out, MARKER), 'utf8')),
    );
    return files.filter((file) => contains(path.resolve(out), path.resolve(out, file)));
  } catch {
    throw refuse(`has a ${MARKER} file that this version cannot read`);
  }
}

/**
 * Replaces what Rollfold last wrote to `out` with what `fill` writes, only once `fill` has
 * succeeded. Files that the author added there, such as `CNAME` or `.git`, stay.
 */
export async function replaceFolder(
  out: string,
  book: Book,
  fill: (staging: string) => Promise<void>,
): Promise<void> {
  const old = ownFiles(out, book);
  mark(out, old);
  const staging = scratchFolder(out);
  try {
    await fill(staging);
    swap(out, old, staging);
  } finally {
    fs.rmSync(staging, { recursive: true });
  }
}

/** Never waits, so that an interrupt cannot leave half of each build. */
function swap(out: string, old: string[], staging: string): void {
  const fresh = filesIn(staging);
  mark(out, [...old, ...fresh]);
  for (const file of old) remove(out, file);
  for (const file of fresh) {
    fs.mkdirSync(path.dirname(path.join(out, file)), { recursive: true });
    fs.renameSync(path.join(staging, file), path.join(out, file));
  }
  mark(out, fresh);
}

/** Adds one file to `out`, which the next `replaceFolder` clears away. */
export function addFile(out: string, book: Book, file: string, content: Uint8Array): void {
  mark(out, [...ownFiles(out, book), file]);
  fs.mkdirSync(path.dirname(path.join(out, file)), { recursive: true });
  fs.writeFileSync(path.join(out, file), content);
}

function mark(out: string, files: string[]): void {
  fs.mkdirSync(out, { recursive: true });
  fs.writeFileSync(
    path.join(out, MARKER),
    JSON.stringify({ version: 1, files: [...new Set(files)] }),
  );
}

/** Removes a file, and the folders that it leaves empty. */
function remove(out: string, file: string): void {
  fs.rmSync(path.join(out, file), { force: true });
  for (let dir = path.dirname(file); dir !== '.'; dir = path.dirname(dir)) {
    const folder = path.join(out, dir);
    if (!fs.existsSync(folder) || fs.readdirSync(folder).length > 0) return;
    fs.rmdirSync(folder);
  }
}
