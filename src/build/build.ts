import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../print/browser.ts';
import type { Host } from '../model/host.ts';
import type { SiteEdition } from '../model/site.ts';
import { makeEditions } from './schedule.ts';
import { largeFiles } from './large-files.ts';
import { replaceFolder } from './output.ts';
import { renderPages } from './pages.ts';
import { mediaOf, type Outcome, outputsOf, type Plan, type Progress } from './plan.ts';
import { serveFolder } from './serve.ts';
import { writeZip } from './zip.ts';
import type { Book } from '../model/book.ts';

/** Makes everything that the plan asks for, and puts it in place only if all of it succeeds. */
export async function buildBook(
  plan: Plan,
  editions: SiteEdition[],
  { host, progress, force }: { host: Host; progress: Progress; force: boolean },
): Promise<{ outcome: Outcome; modules: string[]; removed: string[]; ended: number }> {
  const { book } = plan;
  const media = mediaOf(plan);
  const downloads = (of: Book) => outputsOf(plan).flatMap((output) => output.downloads(of));
  const outcome: Outcome = {
    editions: [],
    messages: editions.flatMap(({ assets }) => assets.messages),
  };
  let launched: Promise<Browser> | undefined;
  const browser = () => (launched ??= launchBrowser());
  try {
    progress('Rendering the chapters');
    const published = media.includes('web');
    // The browser starts meanwhile, so that a missing one is reported before the long steps end.
    const [, { site, dir, modules }] = await Promise.all([
      media.includes('print') && browser(),
      renderPages({ book, editions, downloads, published }, media),
    ]);
    const server = await serveFolder(dir);

    const removed = await replaceFolder(plan.out, book, async (staging) => {
      const jobs = editions.map((each) => ({
        ...each,
        site,
        pages: { dir, url: new URL(each.folder && `${each.folder}/`, server.url).href },
        host,
        browser,
        progress: (text: string) =>
          progress(editions.length > 1 ? `${each.edition.title}: ${text}` : text),
      }));
      for (const { job, files, extent, messages } of await makeEditions(plan, jobs, force)) {
        for (const [name, content] of Object.entries(files)) {
          const file = path.join(staging, job.folder, name);
          await mkdir(path.dirname(file), { recursive: true });
          await writeFile(file, content);
        }
        outcome.editions.push({ title: job.edition.title, folder: job.folder, extent });
        outcome.messages.push(...messages);
      }
      if (plan.zip) {
        progress('Zipping the site');
        await writeZip(staging);
      }
      if (published) outcome.messages.push(...largeFiles(staging));
    }).finally(server.close);
    return { outcome, modules, removed, ended: Date.now() };
  } finally {
    await launched?.then(
      (started) => started.close(),
      () => undefined,
    );
  }
}
