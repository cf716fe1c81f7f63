import fs from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { lock } from 'proper-lockfile';
import { z } from 'zod';
import type { Book } from '../../model/book.ts';
import { BookError } from '../../model/error.ts';
import { OUTPUT_MARKER } from './disk.ts';
import { discard, SCRATCH, scratchFolder } from './scratch.ts';

const markerSchema = z.object({
  version: z.literal(1),
  files: z.array(z.string()),
  /** The book's id. */
  id: z.string().optional(),
  /** The manuscript of which a zip was made under that id, and perhaps uploaded. */
  zippedFrom: z.string().optional(),
  /** Tells whose copy of which book this is. */
  copy: z.string().optional(),
  /** For each output, a digest of the manuscript that it was made from. */
  stamps: z.record(z.string(), z.string()).optional(),
});

/** What Rollfold last wrote to a folder. */
export type Marker = Omit<z.infer<typeof markerSchema>, 'version'>;

type Files = Map<string, Uint8Array | string>;

const LOCK = `${SCRATCH}lock`;

const contains = (outer: string, inner: string) =>
  path.join(inner, path.sep).startsWith(path.join(outer, path.sep));

/** Refuses any folder that isn't Rollfold's to change. */
export function readMarker(out: string, book: Pick<Book, 'dir'>): Marker {
  const refuse = (cause: string) =>
    new BookError(`Nothing was written: ${out} ${cause}. Give --out a new or empty folder.`);
  if (!fs.existsSync(out)) return { files: [] };
  if (!fs.statSync(out).isDirectory()) throw refuse('is a file');
  if (contains(fs.realpathSync(out), fs.realpathSync(book.dir)))
    throw refuse('holds the manuscript');
  const entries = fs.readdirSync(out).filter((name) => !name.startsWith(SCRATCH));
  if (entries.length === 0) return { files: [] };
  if (!entries.includes(OUTPUT_MARKER)) throw refuse('holds files that Rollfold did not make');
  const text = fs.readFileSync(path.join(out, OUTPUT_MARKER), 'utf8');
  // A full disk cut it short before anything else was written.
  if (text === '' && entries.length === 1) return { files: [] };
  try {
    const { files, id, zippedFrom, copy, stamps } = markerSchema.parse(JSON.parse(text));
    const within = files.filter((file) => contains(path.resolve(out), path.resolve(out, file)));
    return { files: within, id, zippedFrom, copy, stamps };
  } catch {
    throw new BookError(
      `Nothing was written: ${out} has a ${OUTPUT_MARKER} file that this version cannot read, so its own files can't be told from yours. Empty the folder, or give --out another.`,
    );
  }
}

/**
 * Replaces what Rollfold last wrote to `out`, all at once or not at all. Files that the author added
 * there, such as `CNAME` or `.git`, stay. So do those that `keep` lists, from the marker that it is
 * given. Gives the old files that have no successor.
 */
export async function replaceFolder(
  out: string,
  book: Pick<Book, 'dir'>,
  files: Files,
  keep: (old: Marker) => Marker = () => ({ files: [] }),
): Promise<string[]> {
  readMarker(out, book);
  await mkdir(out, { recursive: true });
  const release = await lock(out, {
    lockfilePath: path.join(out, LOCK),
    retries: { forever: true, minTimeout: 50, maxTimeout: 250, randomize: true },
  });
  let scratch: string | undefined;
  try {
    // What a killed build left behind.
    for (const name of fs.readdirSync(out)) {
      if (name.startsWith(SCRATCH) && name !== LOCK) discard(path.join(out, name));
    }
    // Within `out`, since a file can be moved in one step only on its own disk.
    scratch = scratchFolder(out);
    for (const [name, content] of files) {
      const file = path.join(scratch, 'new', name);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
    }
    const old = readMarker(out, book);
    return swap(out, scratch, { old, kept: keep(old), fresh: [...files.keys()] });
  } finally {
    if (scratch) discard(scratch);
    await release();
  }
}

/**
 * Moves the old files aside and the new ones in, and moves all back if one fails. It never waits, so
 * that an interrupt cannot leave half of each build.
 */
function swap(
  out: string,
  scratch: string,
  { old, kept, fresh }: { old: Marker; kept: Marker; fresh: string[] },
): string[] {
  const [incoming, retired] = [path.join(scratch, 'new'), path.join(scratch, 'old')];
  const [both, made] = [new Set([...old.files, ...fresh]), new Set(fresh)];
  const staying = new Set(kept.files.filter((file) => !made.has(file)));
  const leaving = [...both].filter((file) => !staying.has(file) && isFile(path.join(out, file)));
  const moves = [
    ...leaving.map((file) => ({ file, from: out, to: retired })),
    ...fresh.map((file) => ({ file, from: incoming, to: out })),
  ];
  const after = marker(scratch, 'after', { ...kept, files: [...fresh, ...staying].sort() });
  const before = marker(scratch, 'before', old);
  mark(out, marker(scratch, 'during', { files: [...both] }));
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
  return leaving.filter((file) => !made.has(file));
}

/** A marker is written aside and moved into place, so that a full disk can't leave half of one. */
function marker(scratch: string, name: string, contents: Marker): string {
  const file = path.join(scratch, name);
  fs.writeFileSync(file, JSON.stringify({ version: 1, ...contents }));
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
