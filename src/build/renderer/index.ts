import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { cachePath } from '../../cache.ts';
import { installPath } from '../../install.ts';
import type { Medium } from '../../model/book.ts';
import type { Site } from '../../model/site.ts';
import { copyAssets } from '../../site/copy-assets.ts';
import { programFingerprint } from '../../fingerprint.ts';
import { scratchFolder } from '../scratch.ts';
import { rendererAdapter } from './adapter.ts';

interface Entry {
  render(site: Site): AsyncIterable<[file: string, text: string]>;
}

/**
 * Renders a book that has no code of its own into a scratch folder. The routes, scripts and styles
 * are the same for every such book, so Astro compiles them once, and later builds never load it.
 */
export async function renderWithoutCompiling(site: Site, media: Medium[]): Promise<string> {
  const renderer = path.join(await rendererFor(site, media), 'site');
  const dir = scratchFolder(cachePath('work'));
  await cp(path.join(renderer, 'client'), dir, { recursive: true });
  const entry = (await import(
    pathToFileURL(path.join(renderer, 'server/entry.mjs')).href
  )) as Entry;
  for await (const [name, text] of entry.render(site)) {
    const file = path.join(dir, name);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text);
  }
  await copyAssets(site, dir);
  return dir;
}

/** The cached Astro project that renders these media with this version of the program. */
async function rendererFor(site: Site, media: Medium[]): Promise<string> {
  const home = cachePath('renderers', hash('sha256', installPath()).slice(0, 12));
  const version = programFingerprint().slice(0, 12);
  const folder = path.join(home, [version, ...media].join('-'));
  if (existsSync(folder)) return folder;

  const { runAstro } = await import('../astro.ts');
  const { root } = await runAstro({ ...site, editions: [] }, media, rendererAdapter());
  await mkdir(home, { recursive: true });
  await rename(root, folder).catch((error: unknown) => {
    // Another build may have made the same one meanwhile.
    if (!existsSync(folder)) throw error;
  });
  for (const old of (await readdir(home)).filter((name) => !name.startsWith(version))) {
    await rm(path.join(home, old), { recursive: true, force: true });
  }
  return folder;
}
