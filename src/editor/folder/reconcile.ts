import { checkLimits, entryOf, isIgnored } from '../open/limits.ts';
import { type Content, contentOf } from '../state/files.ts';
import type { Manuscript } from '../state/manuscript.ts';
import type { FolderRecord } from '../store/database.ts';
import { hashOf } from '../store/hash.ts';
import { listFolder, replaceFile, stateOf } from './disk.ts';

/** A file that changed in the editor and in the folder since they last agreed. */
export interface Conflict {
  file: string;
  /** The folder's. Nothing, if it was deleted there. */
  theirs: Content | undefined;
}

const hashOrNone = async (content: Content | undefined) =>
  content === undefined ? undefined : hashOf(content);

/** Carries each change to the side that lacks it, and notes it in `agreed`. A conflict is left alone. */
export async function reconcile(
  manuscript: Manuscript,
  { handle, agreed }: FolderRecord,
): Promise<Conflict[]> {
  const onDisk = await listFolder(handle);
  checkLimits(
    [...onDisk].map(([path, file]) => entryOf(file, path)),
    handle.name,
  );
  const files = manuscript.files.peek();
  const conflicts: Conflict[] = [];
  const taken: { file: string; theirs: Content | undefined; agree: () => void }[] = [];

  // Deletions come first, for a disk on which `a.md` and `A.md` are one file.
  const gone = [...agreed.keys(), ...onDisk.keys()].filter((name) => !files.has(name));
  for (const file of new Set([...gone, ...files.keys()])) {
    if (isIgnored(file)) continue;
    const [mine, seen, last] = [files.get(file), onDisk.get(file), agreed.get(file)];
    const agree = (hash: string | undefined, state: string) =>
      hash === undefined ? agreed.delete(file) : agreed.set(file, { hash, state });

    const isUntouched = stateOf(seen) === (last?.state ?? '');
    const theirs = seen && !isUntouched ? contentOf(file, await entryOf(seen).read()) : undefined;
    const theirHash = isUntouched ? last?.hash : await hashOrNone(theirs);
    const myHash = await hashOrNone(mine);

    if (myHash === theirHash) agree(myHash, stateOf(seen));
    else if (theirHash === last?.hash) {
      const state = await replaceFile(handle, file, mine, seen);
      if (state !== undefined) agree(myHash, state);
    } else if (myHash === last?.hash) {
      taken.push({ file, theirs, agree: () => agree(theirHash, stateOf(seen)) });
    } else conflicts.push({ file, theirs });
  }

  // What was typed in the meantime makes a conflict, which the next look finds.
  const due = taken.filter(({ file }) => manuscript.files.peek().get(file) === files.get(file));
  manuscript.edit(Object.fromEntries(due.map(({ file, theirs }) => [file, theirs ?? null])));
  for (const { agree } of due) agree();
  return conflicts;
}
