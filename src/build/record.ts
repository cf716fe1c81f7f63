import { statSync } from 'node:fs';
import path from 'node:path';
import { cacheEntry } from '../cache.ts';
import {
  digest,
  filesMatching,
  fileState,
  fileStates,
  programFingerprint,
} from '../fingerprint.ts';
import type { SiteEdition } from '../model/site.ts';
import { ownFiles } from './output.ts';
import type { Outcome, Plan } from './plan.ts';

/** What the last build into one folder read and wrote. While all of it holds, so does its output. */
interface BuildRecord {
  states: Record<string, string>;
  outcome: Outcome;
}

const recordOf = ({ out }: Plan, inputs: string) => cacheEntry<BuildRecord>('builds', out, inputs);

const changedSince = (time: number, files: string[]) =>
  files.some((file) => (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0) > time);

/** Sums up all that is known to shape the output before Astro has run. */
export function inputsOf(plan: Plan, editions: SiteEdition[]): string {
  // An .mdx chapter is code, which may read any file beside it.
  const hasCode = plan.book.chapters.some((chapter) => chapter.hasCode);
  const beside = (hasCode ? filesMatching(plan.book.dir, ['**']) : []).filter(
    (file) => !path.resolve(file).startsWith(plan.out + path.sep),
  );
  return digest([
    plan,
    editions.map(({ assets }) => ({ ...assets, files: Object.keys(assets.files) })),
    process.env.ROLLFOLD_BROWSER,
    programFingerprint(),
    fileStates(beside),
  ]);
}

/** The last build's outcome, if nothing that it read or wrote has changed since. */
export async function recall(plan: Plan, inputs: string): Promise<Outcome | undefined> {
  const record = await recordOf(plan, inputs).read();
  if (!record) return;
  const unchanged = Object.entries(record.states).every(([file, was]) => fileState(file) === was);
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
  await recordOf(plan, inputs).write({ states: fileStates([...read, ...written]), outcome });
}
