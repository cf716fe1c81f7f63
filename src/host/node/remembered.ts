import { statSync } from 'node:fs';
import path from 'node:path';
import type { Host } from '../../model/host.ts';
import type { Source } from '../../model/source.ts';
import { digest, fileState, fileStates } from './fingerprint.ts';
import { nodeHost } from './index.ts';

/** A book's source and a host that note each file that is asked for. */
export interface Watched {
  source: Source;
  open: Host['open'];
  /** Notes a file that was read or written by other means. */
  note: (file: string) => void;
  /** The files so far. */
  files: Set<string>;
}

/** A file saved meanwhile may have been read before or after the change. */
const changedSince = (time: number, file: string) =>
  (statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? 0) > time;

/**
 * What `work` gives, or gave last time if no file that it read or wrote has changed since. That
 * spares a command even the loading of the parser. `question` must name all else that shapes it.
 */
export async function remembered<Answer>(
  source: Source,
  question: unknown,
  work: (watched: Watched) => Promise<{ answer: Answer; written?: string[]; isLasting?: boolean }>,
  force = false,
): Promise<{ answer: Answer; isOld: boolean }> {
  const { cache, version } = nodeHost;
  const key = digest([source.dir, source.single, question]);
  const listing = digest([version, source.files, source.badLinks]);
  const kept = (await cache.get(key)) as
    { listing: string; states: Record<string, string>; answer: Answer } | undefined;
  const holds =
    kept?.listing === listing &&
    Object.entries(kept.states).every(([file, was]) => fileState(file) === was);
  if (kept && holds && !force) return { answer: kept.answer, isOld: true };

  const began = Date.now();
  const files = new Set<string>();
  let isWhole = true;
  const note = (file: string) => void (path.isAbsolute(file) && files.add(path.resolve(file)));
  const watch = (folder: Source): Source => {
    const noting =
      <Result>(ask: (name: string) => Result) =>
      (name: string) => {
        note(path.resolve(folder.dir, name));
        return ask(name);
      };
    const faultOf = noting((name) => folder.faultOf(name));
    const read = noting((name) => folder.read(name));
    // The original lists its files only when asked.
    return Object.assign(Object.create(folder) as Source, { faultOf, read });
  };
  const open: Host['open'] = (place, from) => {
    const folder = nodeHost.open(place, from);
    // Nothing would show that a missing package has since been installed.
    isWhole &&= folder !== undefined;
    return folder && watch(folder);
  };

  const watched = { source: watch(source), open, note, files };
  const { answer, written = [], isLasting = true } = await work(watched);
  const ended = Date.now() + 1;
  const isSettled =
    ![...files].some((file) => changedSince(began, file)) &&
    !written.some((file) => changedSince(ended, file));
  if (isWhole && isSettled && isLasting) {
    await cache.set(key, { listing, states: fileStates([...files, ...written]), answer });
  }
  return { answer, isOld: false };
}
