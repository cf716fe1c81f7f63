import { hash } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { cachePath } from '../cache.ts';
import { installPath } from '../install.ts';
import type { SiteEdition } from '../model/site.ts';
import { ownFiles } from './output.ts';
import type { Outcome, Plan } from './plan.ts';
import { dependencyFolder } from './workspace.ts';

/** What the last build into one folder read and wrote. While all of it holds, so does its output. */
interface BuildRecord {
  inputs: string;
  stamps: Record<string, string>;
  outcome: Outcome;
}

// An `.mdx` chapter's syntax tree may hold a `10n`, which JSON has no form for.
const writable = (_: string, value: unknown) => (typeof value === 'bigint' ? String(value) : value);
const digest = (value: unknown) => hash('sha256', JSON.stringify(value, writable));
const recordFile = ({ out }: Plan) => cachePath('builds', `${digest(out)}.json`);

/** The change time is included because, unlike the modification time, no program can set it back. */
function stamp(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : 'none';
}

const stamps = (files: string[]) => Object.fromEntries(files.map((file) => [file, stamp(file)]));

const changedSince = (time: number, files: string[]) =>
  files.some((file) => (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0) > time);

const list = (cwd: string, patterns: string[]) =>
  globSync(patterns, { cwd, absolute: true, ignore: ['**/node_modules/**'] }).sort();

/** Changes whenever Rollfold or a package that it uses does. */
export function programFingerprint(): string {
  const program = list(installPath(), [
    'package.json',
    '{components,lib,print,public,src,themes}/**',
  ]);
  const packages = path.join(dependencyFolder(), '.package-lock.json');
  return digest(stamps([...program, packages]));
}

/** Sums up all that is known to shape the output before Astro has run. */
export function fingerprint(plan: Plan, editions: SiteEdition[]): string {
  // An .mdx chapter is code, which may read any file beside it.
  const hasCode = plan.book.chapters.some(({ format }) => format === 'mdx');
  const beside = (hasCode ? list(plan.book.dir, ['**']) : []).filter(
    (file) => !path.resolve(file).startsWith(plan.out + path.sep),
  );
  return digest([
    plan,
    editions.map(({ assets }) => assets),
    process.env.ROLLFOLD_BROWSER,
    programFingerprint(),
    stamps(beside),
  ]);
}

/** The last build's outcome, if nothing that it read or wrote has changed since. */
export async function recall(plan: Plan, inputs: string): Promise<Outcome | undefined> {
  const record = await readFile(recordFile(plan), 'utf8')
    .then((text) => JSON.parse(text) as BuildRecord)
    .catch(() => undefined);
  if (record?.inputs !== inputs) return;
  const unchanged = Object.entries(record.stamps).every(([file, was]) => stamp(file) === was);
  return unchanged ? record.outcome : undefined;
}

export async function remember(
  plan: Plan,
  {
    inputs,
    modules,
    outcome,
    began,
    ended,
  }: { inputs: string; modules: string[]; outcome: Outcome; began: number; ended: number },
): Promise<void> {
  const read = modules.filter((file) => path.isAbsolute(file));
  const written = ownFiles(plan.out, plan.book).map((file) => path.join(plan.out, file));
  // A file saved during the build may have been read before or after the change, and another build
  // may have replaced this one since.
  if (changedSince(began, read) || changedSince(ended + 1, written)) return;
  const record: BuildRecord = { inputs, stamps: stamps([...read, ...written]), outcome };
  await mkdir(cachePath('builds'), { recursive: true });
  await writeFile(recordFile(plan), JSON.stringify(record));
}
