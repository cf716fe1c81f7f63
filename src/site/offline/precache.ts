import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'rolldown';
import { glob } from 'tinyglobby';
import type { Book } from '../../model/book.ts';
import { installPath } from '../../install.ts';
import { DISK_SCRIPT } from './from-disk.ts';

/** What the build tells an edition's service worker. URLs are relative to the edition's folder. */
export interface Precache {
  book: string;
  files: { url: string; revision: string }[];
  /** For each size of a picture that isn't cached, the size that is. */
  standIns: Record<string, string>;
}

/** Within an edition's folder. The first edition's is the site's top, and so holds the rest. */
const NEVER = ['pdf', 'editions', '_astro', '404.html', DISK_SCRIPT];

const toUrl = (file: string) => file.split(/[\\/]/).map(encodeURIComponent).join('/');

let worker: Promise<string> | undefined;

async function bundleWorker(): Promise<string> {
  const { output } = await build({
    input: installPath('src/site/offline/worker.ts'),
    tsconfig: false,
    transform: { define: { 'process.env.NODE_ENV': '"production"' } },
    output: { format: 'iife', minify: true },
    write: false,
  });
  return output[0].code;
}

export async function writeWorker(outDir: string, dir: string, book: Book): Promise<void> {
  const precache: Precache = { book: book.id, ...(await listFiles(outDir, dir)) };
  worker ??= bundleWorker();
  const script = `const PRECACHE=${JSON.stringify(precache)};${await worker}`;
  await writeFile(path.join(dir, 'sw.js'), script);
}

async function listFiles(outDir: string, dir: string): Promise<Omit<Precache, 'book'>> {
  const own = await glob('**', { cwd: dir, ignore: NEVER, absolute: true });
  // Editions share these, and the build has left out all that no page reaches.
  const bundles = await glob('_astro/**', { cwd: outDir, absolute: true });
  const files = [];
  const standIns: Precache['standIns'] = {};
  for (const file of [...own, ...bundles].sort()) {
    const content = await readFile(file);
    const revision = createHash('sha256').update(content).digest('hex').slice(0, 12);
    files.push({ url: toUrl(path.relative(dir, file)), revision });
    if (file.endsWith('.html')) Object.assign(standIns, otherSizes(content.toString()));
  }
  for (const kept of Object.values(standIns)) Reflect.deleteProperty(standIns, kept);
  return { files: files.filter(({ url }) => !(url in standIns)), standIns };
}

/** Maps each URL in a `srcset` to the `src` beside it. */
function otherSizes(html: string): Record<string, string> {
  const pairs = (html.match(/<img\s(?:"[^"]*"|[^">])*>/g) ?? []).flatMap((tag) => {
    const src = /\ssrc="(assets\/[^"]+)"/.exec(tag)?.[1];
    const sizes = /\ssrcset="([^"]+)"/.exec(tag)?.[1]?.match(/assets\/[^\s,]+/g) ?? [];
    return src ? sizes.map((size) => [size, src] as const) : [];
  });
  return Object.fromEntries(pairs);
}
