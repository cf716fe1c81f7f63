import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { cacheEntry } from '../cache.ts';
import { digest, programFingerprint } from '../fingerprint.ts';
import type { EditionFiles } from './edition.ts';
import type { Job } from './outputs/output.ts';
import type { Plan } from './plan.ts';

type Kept = Omit<EditionFiles, 'files'> & { digests: Record<string, string> };

const digestOf = (content: Uint8Array | string) => hash('sha1', content);

/**
 * An edition's PDFs from the last build, if the page to print and all else that shapes them is the
 * same, and nobody has touched them. Otherwise, or with `force`, what `make` gives.
 */
export async function reusingPdfs(
  { out, outputs }: Plan,
  { book, edition, assets, folder, pages, browser }: Omit<Job, 'master'>,
  force: boolean,
  make: () => Promise<EditionFiles>,
): Promise<EditionFiles> {
  const key = digest([
    programFingerprint(),
    (await browser()).version(),
    outputs,
    digestOf(await readFile(path.join(pages.dir, folder, 'print-preview.html'))),
    { ...book, editions: book.editions.length, versions: [], messages: [] },
    edition,
    // Each picture and font is named by its content.
    { ...assets, files: Object.keys(assets.files) },
  ]);
  const home = path.join(out, folder);
  const entry = cacheEntry<Kept>('pdfs', home, key);

  const kept = force ? undefined : await entry.read();
  const files = kept && (await readUnchanged(home, kept.digests));
  if (files) return { ...kept, files };

  const made = await make();
  const digests = Object.entries(made.files).map(
    ([name, content]) => [name, digestOf(content)] as const,
  );
  await entry.write({
    extent: made.extent,
    messages: made.messages,
    digests: Object.fromEntries(digests),
  });
  return made;
}

async function readUnchanged(dir: string, digests: Kept['digests']) {
  const files: EditionFiles['files'] = {};
  for (const [name, was] of Object.entries(digests)) {
    const content = await readFile(path.join(dir, name)).catch(() => undefined);
    if (!content || digestOf(content) !== was) return undefined;
    files[name] = content;
  }
  return files;
}
