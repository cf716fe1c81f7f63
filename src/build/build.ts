import pLimit from 'p-limit';
import type { Book, Medium } from '../model/book.ts';
import { inFolder, type Site } from '../model/site.ts';
import { prepareEditions } from '../site/prepare.ts';
import { makeEdition } from './edition.ts';
import type { BuildHost } from './host.ts';
import { type Built, mediaOf, outputsNamed, type Plan } from './plan.ts';

/** While the browser sets one edition, this thread can cut another's sheets. Each may take a gigabyte. */
const MOST_AT_ONCE = 3;

/** Makes all that the plan asks for, in memory. */
export async function build(book: Book, host: BuildHost, plan: Plan): Promise<Built> {
  const { progress = () => {} } = plan;
  const site = await prepareSite(book, host, plan);
  const { print = [], other = [] } = Object.groupBy(outputsNamed(plan.outputs), ({ medium }) =>
    medium === 'print' ? 'print' : 'other',
  );

  const made = await pLimit(MOST_AT_ONCE).map(site.editions, async (edition) => {
    const prefix = site.editions.length > 1 ? `${edition.edition.title}: ` : '';
    const job = { ...edition, site, host, progress: (text: string) => progress(prefix + text) };
    return { job, parts: await makeEdition(job, print, other, plan.force) };
  });

  const encoder = new TextEncoder();
  const built: Built = {
    files: new Map(),
    editions: [],
    messages: site.editions.flatMap(({ assets }) => assets.messages),
  };
  for (const { job, parts } of made) {
    for (const [name, content] of parts.flatMap(({ files }) => Object.entries(files))) {
      const bytes = typeof content === 'string' ? encoder.encode(content) : content;
      built.files.set(inFolder(job, name), bytes);
    }
    built.editions.push({ title: job.edition.title, folder: job.folder, extent: parts[0]?.extent });
    built.messages.push(...parts.flatMap(({ messages }) => messages));
  }
  return built;
}

/** Gathers all that pages are made from: pictures, fonts, scripts, and what the book's code gives. */
export async function prepareSite(book: Book, host: BuildHost, plan: Plan): Promise<Site> {
  const media = mediaOf(plan.outputs);
  // An EPUB's pictures are made from the printed ones.
  const pictured = new Set(media.map((medium): Medium => (medium === 'web' ? medium : 'print')));
  const offered = outputsNamed([...plan.outputs, ...(plan.kept ?? [])]);
  plan.progress?.('Preparing pictures and fonts');
  const [editions, runtime] = await Promise.all([
    prepareEditions(book, plan.editions, [...pictured], host),
    host.runtime(),
  ]);
  plan.progress?.('Rendering the chapters');
  const site: Site = {
    book,
    editions,
    runtime,
    downloads: (of) =>
      offered
        .flatMap((output) => output.downloads(of))
        .filter(({ sketch }) => sketch !== 'cards' || host.printer.printCards),
    published: media.includes('web'),
  };
  const hasCode = book.chapters.some((chapter) => chapter.hasCode);
  return hasCode && host.runMdx ? host.runMdx(site, media) : site;
}
