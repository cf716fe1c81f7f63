import { cp } from 'node:fs/promises';
import path from 'node:path';
import { launchBrowser } from '../../print/browser.ts';
import { finishSite } from '../site/finish.ts';
import type { SiteEdition } from '../model/site.ts';
import { replaceFolder } from './output.ts';
import { renderPages } from './pages.ts';
import { downloadsOf, printEdition } from './pdfs.ts';
import { mediaOf, type Outcome, type Plan, type Progress } from './plan.ts';
import { withoutPrintFiles } from './prune.ts';
import { serveFolder } from './serve.ts';
import { writeZip } from './zip.ts';

/** Makes everything that the plan asks for, and puts it in place only if all of it succeeds. */
export async function buildBook(
  plan: Plan,
  editions: SiteEdition[],
  progress: Progress,
): Promise<{ outcome: Outcome; modules: string[] }> {
  const { book } = plan;
  const media = mediaOf(plan);
  const published = media.includes('web');
  const outcome: Outcome = {
    editions: [],
    downloads: downloadsOf(plan),
    messages: editions.flatMap(({ assets }) => assets.messages),
  };
  // Started first, so that a missing browser is reported before the long steps.
  const browser = media.includes('print') ? await launchBrowser() : undefined;
  try {
    progress('Rendering the chapters');
    const pages = await renderPages(
      { book, editions, downloads: outcome.downloads, published },
      media,
    );
    const server = await serveFolder(pages.dir);

    await replaceFolder(plan.out, book, async (staging) => {
      if (published) {
        progress('Indexing the site');
        await cp(pages.dir, staging, { recursive: true, filter: withoutPrintFiles(pages.dir) });
        const folders = editions.map(({ edition, folder }) => ({
          edition,
          dir: path.join(staging, folder),
        }));
        await finishSite(staging, book, folders);
      }
      for (const each of editions) {
        const { title } = each.edition;
        const step: Progress = (text) => progress(editions.length > 1 ? `${title}: ${text}` : text);
        const printed =
          browser &&
          (await printEdition(each, { plan, browser, url: server.url, staging, progress: step }));
        outcome.editions.push({ title, folder: each.folder, extent: printed?.extent });
        outcome.messages.push(...(printed?.messages ?? []));
      }
      if (plan.zip) {
        progress('Zipping the site');
        await writeZip(staging);
      }
    }).finally(server.close);
    return { outcome, modules: pages.modules };
  } finally {
    await browser?.close();
  }
}
