import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Root } from 'hast';
import { globSync } from 'tinyglobby';
import type { VFile } from 'vfile';
import { installPath } from '../install.ts';
import { formatOf } from '../markdown/parse.ts';
import { cachePath } from '../cache.ts';
import type { Message } from '../model/book.ts';

export interface Parsed {
  tree: Root;
  data: VFile['data'];
  messages: Message[];
}

/** A shorter chapter is parsed about as fast as it is fetched. */
const worthKeeping = 4096;

const digest = (text: string) => createHash('sha256').update(text).digest('hex');

let parser: string | undefined;

/** Changes whenever the parser does, in a checkout as well as between releases. */
function parserDigest(): string {
  const sources = ['package.json', 'src/{blocks,engine,markdown,model}/**'];
  const files = globSync(sources, { cwd: installPath(), absolute: true }).sort();
  return digest(files.map((file) => readFileSync(file, 'utf8')).join(''));
}

/** Keeps each long chapter's last parse on disk, so that a large book is slow only once. */
export async function cachedParse(file: VFile, parse: () => Promise<Parsed>): Promise<Parsed> {
  // JSON can't hold the syntax trees of an MDX chapter's JavaScript.
  if (formatOf(file) === 'mdx' || file.value.length < worthKeeping) return parse();
  const entry = cachePath('chapters', `${digest(path.join(file.cwd, file.path))}.json`);
  const key = digest([(parser ??= parserDigest()), file.path, file].join('\0'));

  // A cache that is missing, torn or read-only costs time, and nothing else.
  const kept = await readFile(entry, 'utf8')
    .then((text) => JSON.parse(text) as Parsed & { key: string })
    .catch(() => undefined);
  if (kept?.key === key) return kept;
  const parsed = await parse();
  await mkdir(path.dirname(entry), { recursive: true })
    .then(() => writeFile(entry, JSON.stringify({ key, ...parsed })))
    .catch(() => undefined);
  return parsed;
}
