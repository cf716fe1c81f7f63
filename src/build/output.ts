import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { OUTPUT_MARKER } from '../host/node/disk.ts';
import { cachePath } from '../cache.ts';
import { BookError } from '../model/error.ts';
import type { Book } from '../model/book.ts';
import { discard, SCRATCH, scratchFolder } from './scratch.ts';
import { inTurn } from './turn.ts';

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
  const entries = fs.readdirSync(out).filter((name) => !name.startsWith(SCRATCH));
  if (entries.length === 0) return [];
  if (!entries.includes(OUTPUT_MARKER)) throw refuse('holds files that Rollfold did not make');
  const text = fs.readFileSync(path.join(out, OUTPUT_MARKER), 'utf8');
  // A full disk cut it short before anything else was written.
  if (text === '' && entries.length === 1) return [];
  try {
    const { files } = markerSchema.parse(JSON.parse(text));
    return files.filter((file) => contains(path.resolve(out), path.resolve(out, file)));
  } catch {
    throw new BookError(
      `Nothing was written: ${out} has a ${OUTPUT_MARKER} file that this version cannot read, so its own files can't be told from yours. Empty the folder, or give --out another.`,
    );
  }
}

/**
 * Replaces what Rollfold last wrote to `out` with what `fill` writes, only once `fill` has
 * succeeded. Files that the author added there, such as `CNAME` or `.git`, stay. Gives the old
 * files that have no successor.
 */
export async function replaceFolder(
  out: string,
  book: Book,
  fill: (staging: string) => Promise<void>,
): Promise<string[]> {
  ownFiles(out, book);
  // Not in `out`, where a killed build would leave it to be published.
  const staging = scratchFolder(cachePath('work'));
  try {
    await fill(staging);
    return await inTurn(out, (scratch) => swap(out, ownFiles(out, book), staging, scratch));
  } finally {
    discard(staging);
  }
}

/**
 * Moves the old files aside and the new ones in, and moves all back if one fails. It never waits, so
 * that an interrupt cannot leave half of each build.
 */
function swap(out: string, old: string[], staging: string, scratch: string): string[] {
  const [incoming, retired] = [path.join(scratch, 'new'), path.join(scratch, 'old')];
  const fresh = filesIn(staging);
  // The cache may be on another disk, from which nothing can be moved in one step.
  fs.cpSync(staging, incoming, { recursive: true, mode: fs.constants.COPYFILE_FICLONE });
  const both = [...new Set([...old, ...fresh])];
  const present = both.filter((file) => isFile(path.join(out, file)));
  const moves = [
    ...present.map((file) => ({ file, from: out, to: retired })),
    ...fresh.map((file) => ({ file, from: incoming, to: out })),
  ];
  const [after, before] = [marker(scratch, 'after', fresh), marker(scratch, 'before', old)];
  mark(out, marker(scratch, 'during', both));
  for (const [done, { file, from, to }] of moves.entries()) {
    try {
      move(file, from, to);
    } catch (error) {
      for (const step of moves.slice(0, done).reverse()) move(step.file, step.to, step.from);
      mark(out, before);
      throw explain(error, path.join(out, file));
    }
  }
  mark(out, after);
  const made = new Set(fresh);
  return present.filter((file) => !made.has(file));
}

/** Adds one file to `out`, which the next `replaceFolder` clears away. */
export function addFile(out: string, book: Book, file: string, content: Uint8Array): Promise<void> {
  return inTurn(out, (scratch) => {
    mark(out, marker(scratch, 'after', [...new Set([...ownFiles(out, book), file])]));
    const target = path.join(out, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    try {
      fs.writeFileSync(target, content);
    } catch (error) {
      throw explain(error, target);
    }
  });
}

/** A marker is written aside and moved into place, so that a full disk can't leave half of one. */
function marker(scratch: string, name: string, files: string[]): string {
  const file = path.join(scratch, name);
  fs.writeFileSync(file, JSON.stringify({ version: 1, files }));
  return file;
}

const mark = (out: string, written: string) =>
  fs.renameSync(written, path.join(out, OUTPUT_MARKER));

const isFile = (file: string) => fs.existsSync(file) && !fs.lstatSync(file).isDirectory();

/** Moves a file between two folders, and removes the folders that it leaves empty. */
function move(file: string, from: string, to: string): void {
  fs.mkdirSync(path.dirname(path.join(to, file)), { recursive: true });
  fs.renameSync(path.join(from, file), path.join(to, file));
  try {
    for (let dir = path.dirname(file); dir !== '.'; dir = path.dirname(dir)) {
      fs.rmdirSync(path.join(from, dir));
    }
  } catch {
    // It holds more, or is open in a window.
  }
}

/** Windows gives one of these codes for a file that another program has open. */
function explain(error: unknown, file: string): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (!['EBUSY', 'EPERM', 'EACCES'].includes(code)) return error;
  return new BookError(
    `Nothing was replaced, since ${file} is in use or read-only (${code}). Close the program that has it open, and try again.`,
  );
}
