import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../print/browser.ts';
import type { SiteEdition } from '../model/site.ts';
import { buildEdition } from './edition.ts';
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
  progress: Progress,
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
  // Started first, so that a missing browser is reported before the long steps.
  if (media.includes('print')) await browser();
  try {
    progress('Rendering the chapters');
    const published = media.includes('web');
    const { dir, modules } = await renderPages({ book, editions, downloads, published }, media);
    const server = await serveFolder(dir);

    const removed = await replaceFolder(plan.out, book, async (staging) => {
      for (const each of editions) {
        const { folder, edition } = each;
        const { extent, messages } = await buildEdition(plan, {
          ...each,
          pages: { dir, url: new URL(folder && `${folder}/`, server.url).href },
          staging,
          browser,
          progress: (text) => progress(editions.length > 1 ? `${edition.title}: ${text}` : text),
        });
        outcome.editions.push({ title: edition.title, folder, extent });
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
    await (await launched)?.close();
  }
}
