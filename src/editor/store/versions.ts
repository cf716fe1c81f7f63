import type { Content, Files } from '../state/files.ts';
import { database, keysOf, transact, type Version } from './database.ts';
import { hashOf } from './hash.ts';
import { storeChanged } from './changes.ts';
import { surplus } from './thinning.ts';

/** The latest first. */
export const versionsOf = async (book: string): Promise<Version[]> =>
  (await (await database()).getAll('versions', keysOf(book))).reverse();

export async function filesOfVersion({ book, files }: Version): Promise<Files> {
  const { store } = (await database()).transaction('contents');
  const read = async ([name, hash]: [string, string]): Promise<[string, Content]> => {
    const content = await store.get([book, hash]);
    if (content === undefined) throw new Error(`${name} is no longer stored.`);
    return [name, content];
  };
  return new Map(await Promise.all([...files].map(read)));
}

const areSame = (a: Version['files'], b: Version['files']) =>
  a.size === b.size && [...a].every(([name, hash]) => b.get(name) === hash);

/** Keeps the files as a version, unless the last one is the same, and thins out old ones. */
export async function keepVersion(
  book: string,
  files: Files,
  { time = Date.now(), ...about }: Partial<Pick<Version, 'time' | 'before' | 'name'>> = {},
): Promise<void> {
  const hashed = await Promise.all(
    [...files].map(async ([name, content]) => ({ name, content, hash: await hashOf(content) })),
  );
  const version = { book, time, ...about, files: new Map(hashed.map((f) => [f.name, f.hash])) };

  await transact(['versions', 'contents'], async (transaction) => {
    const versions = transaction.objectStore('versions');
    const contents = transaction.objectStore('contents');
    const earlier = await versions.getAll(keysOf(book));
    const last = earlier.at(-1);
    if (last && !about.name && areSame(last.files, version.files)) return;
    // The time is its key.
    while (earlier.some((other) => other.time === version.time)) version.time++;
    await versions.put(version);

    const dropped = surplus(earlier, Date.now());
    for (const old of dropped) await versions.delete([book, old.time]);
    const kept = [version, ...earlier.filter((each) => !dropped.includes(each))];
    const needed = new Set(kept.flatMap((each) => [...each.files.values()]));
    const held = new Set((await contents.getAllKeys(keysOf(book))).map(([, hash]) => hash));
    for (const hash of held) if (!needed.has(hash)) await contents.delete([book, hash]);
    for (const { hash, content } of hashed) {
      if (!held.has(hash)) await contents.put(content, [book, hash]);
    }
  });
  storeChanged(book);
}
