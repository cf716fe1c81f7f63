import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from '../build/build.ts';
import { FaultyPages } from '../build/faulty-pages.ts';
import type { BuildHost } from '../build/host.ts';
import { largeFiles, ZIP, zipSite } from '../build/hosting.ts';
import { OUTPUTS } from '../build/outputs/index.ts';
import { type Built, outputsNamed } from '../build/plan.ts';
import { passRules } from '../check/apply.ts';
import { digest } from '../host/node/fingerprint.ts';
import { type Marker, readMarker, replaceFolder } from '../host/node/output.ts';
import type { Book } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import { BookError } from '../model/error.ts';
import { bookFor } from '../model/for-edition.ts';
import { folderOf, inFolder } from '../model/site.ts';
import { withProgress } from './progress.ts';
import { command, tell } from './report.ts';
import { originOf } from './site-id.ts';

/** One copy of a book, and the folder that it goes in. */
export interface Copy {
  book: Book;
  editions: Edition[];
  out: string;
  only: string[];
  zip: boolean;
  force?: boolean;
  /** A digest of the manuscript. */
  stamp: string;
  /** A digest of what this copy leaves out. */
  hidden: string;
}

export type BuiltFolder = Copy &
  Omit<Built, 'files' | 'editions'> & {
    made: (Built['editions'][number] & { files: string[] })[];
    /** Outputs of earlier builds that stay, though the book has changed since. */
    outdated: string[];
  };

const DOWNLOAD = /^(editions\/[^/]+\/)?(pdf\/|[^/]+\.(epub|zip)$)/;

/** Builds a copy, and puts it in place only if all of it succeeds. Outputs that weren't asked for stay. */
export async function buildFolder(copy: Copy, host: BuildHost): Promise<BuiltFolder> {
  const { book, editions, out, only, zip, force, stamp } = copy;
  const earlier = leftovers(copy, readMarker(out, book));
  const plan = { editions, outputs: only, kept: [...earlier.keys()], force };
  const built = await withProgress((progress) => build(book, host, { ...plan, progress })).catch(
    (error: unknown) => putAside(error, copy),
  );
  const { files } = built;
  if (zip) {
    const beside = [...earlier.values()].flat();
    const kept = beside.map((name) => [name, readFileSync(path.join(out, name))] as const);
    files.set(ZIP, zipSite(new Map([...files, ...kept])));
  }

  const large = only.includes('site') ? largeFiles(files) : [];
  const messages = [...built.messages, ...passRules(large, book, 'Nothing was replaced.')];

  let outdated: string[] = [];
  const removed = await replaceFolder(out, book, files, (old) => {
    // Another build may have finished meanwhile.
    const kept = leftovers(copy, old);
    outdated = [...kept.keys()].filter((name) => old.stamps?.[name] !== stamp);
    const stamps = Object.fromEntries([
      ...[...kept.keys()].map((name) => [name, old.stamps?.[name] ?? ''] as const),
      ...[...only, ...(zip ? [ZIP] : [])].map((name) => [name, stamp] as const),
    ]);
    const zippedFrom = zip ? originOf(book) : old.id === book.id ? old.zippedFrom : undefined;
    return {
      files: [...kept.values()].flat(),
      id: book.id,
      zippedFrom,
      copy: nameOf(copy),
      stamps,
    };
  });
  const downloads = removed.filter((file) => DOWNLOAD.test(file) && !file.endsWith('-faulty.pdf'));
  if (downloads.length > 0)
    tell(`Removed, since they are not this copy's: ${downloads.join(', ')}.`);

  const made = built.editions.map((each, index) => ({
    ...each,
    files: outputsNamed(only).flatMap((output) => filesOf(output, copy)[index] ?? []),
  }));
  return { ...copy, made, messages, outdated };
}

/** Names a copy by its book, editions and secrets. Files made under another name can't safely stay. */
const nameOf = ({ book, editions, hidden }: Copy) =>
  digest([book.id, editions.map(({ id }) => id), hidden]).slice(0, 16);

const filesOf = (output: (typeof OUTPUTS)[number], { book, editions }: Copy) =>
  editions.map((edition, index) =>
    output
      .files(bookFor(book, edition))
      .map((file) => inFolder({ folder: folderOf(edition, index) }, file)),
  );

/** The files of each output that an earlier build of this copy made, and that this one won't. */
function leftovers(copy: Copy, old: Marker): Map<string, string[]> {
  // The first releases didn't note whose copy a folder held.
  const isSame = old.copy === undefined ? copy.hidden === '' : old.copy === nameOf(copy);
  const present = isSame ? old.files.filter((file) => existsSync(path.join(copy.out, file))) : [];
  const kept = new Map<string, string[]>();
  for (const output of OUTPUTS.filter(({ name }) => !copy.only.includes(name))) {
    const own = filesOf(output, copy).flat();
    const isOwn = (file: string) =>
      output.medium === 'web' ? !DOWNLOAD.test(file) : own.includes(file);
    if (own.some((file) => present.includes(file))) kept.set(output.name, present.filter(isOwn));
  }
  if (!copy.zip && present.includes(ZIP)) kept.set(ZIP, [ZIP]);
  return kept;
}

/** Saves pages that have faults beside the last good build, which the next one clears away. */
async function putAside(error: unknown, copy: Copy): Promise<never> {
  if (!(error instanceof FaultyPages)) throw error;
  const { out, book } = copy;
  // The folder may be the players', and these pages the referee's.
  const old = readMarker(out, book);
  const isSafe =
    book.players || !book.hasSecrets || old.files.length === 0 || old.copy === nameOf(copy);
  if (!isSafe) throw error;
  await replaceFolder(out, book, new Map([[error.file, error.pdf]]), (marker) => marker);
  throw new BookError(
    `The pages have faults, so nothing was replaced. Inspect ${path.join(out, error.file)}, or build the site alone with \`${command('build', '--only', 'site')}\`.`,
    error.messages,
  );
}
