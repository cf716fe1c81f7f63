import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'rolldown';
import { glob } from 'tinyglobby';
import type { Book } from '../../model/book.ts';
import { installPath } from '../../install.ts';

/** What the build tells an edition's service worker. URLs are relative to the edition's folder. */
export interface Precache {
  book: string;
  files: { url: string; revision: string }[];
  /** For each size of a picture that isn't cached, the size that is. */
  standIns: Record<string, string>;
}

const NEVER = ['pdf', 'editions', '_astro', 'print-assets', 'print-preview.html', '404.html'];
const TEXT = /\.(html|css|js)$/;

const toUrl = (file: string) => file.split(/[\\/]/).map(encodeURIComponent).join('/');

export async function writeWorker(outDir: string, dir: string, book: Book): Promise<void> {
  const precache = await listFiles(outDir, dir);
  await build({
    input: installPath('src/site/offline/worker.ts'),
    tsconfig: false,
    transform: {
      define: {
        PRECACHE: JSON.stringify({ book: book.id, ...precache } satisfies Precache),
        'process.env.NODE_ENV': '"production"',
      },
    },
    output: { file: path.join(dir, 'sw.js'), format: 'iife', minify: true },
  });
}

async function listFiles(outDir: string, dir: string): Promise<Omit<Precache, 'book'>> {
  const due = (await glob('**', { cwd: dir, ignore: NEVER, absolute: true })).sort();
  // Editions and the print preview share this folder, so only what these pages name is taken.
  const shared = new Set((await glob('_astro/**', { cwd: outDir, absolute: true })).sort());
  const files = [];
  const standIns: Precache['standIns'] = {};
  for (const file of due) {
    const content = await readFile(file);
    const revision = createHash('sha256').update(content).digest('hex').slice(0, 12);
    files.push({ url: toUrl(path.relative(dir, file)), revision });
    if (!TEXT.test(file)) continue;
    for (const other of shared) {
      if (content.includes(path.basename(other)) && shared.delete(other)) due.push(other);
    }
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
