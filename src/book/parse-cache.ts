import path from 'node:path';
import type { Root } from 'hast';
import type { VFile } from 'vfile';
import { cacheEntry } from '../cache.ts';
import { digest, programFingerprint } from '../fingerprint.ts';
import { formatOf } from '../markdown/parse/index.ts';
import type { Message } from '../model/book.ts';

export interface Parsed {
  tree: Root;
  data: VFile['data'];
  messages: Message[];
}

/** A shorter `.md` chapter is parsed about as fast as it is fetched. MDX's parser is slow even to load. */
const WORTH_KEEPING = 4096;

/** Keeps a chapter's last parse on disk, so that a large book is slow only once. */
export async function cachedParse(file: VFile, parse: () => Promise<Parsed>): Promise<Parsed> {
  if (formatOf(file) === 'md' && file.value.length < WORTH_KEEPING) return parse();
  const key = digest([programFingerprint(), file.path, String(file)]);
  const entry = cacheEntry<Parsed>('chapters', path.join(file.cwd, file.path), key);
  const kept = await entry.read();
  if (kept) return kept;
  const parsed = await parse();
  await entry.write(parsed);
  return parsed;
}
