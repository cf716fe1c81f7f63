import { toHtml } from 'hast-util-to-html';
import { BOOKLET_PAGE, bookletPage } from '../../print/booklet-page.ts';
import { layOut } from '../../print/lay-out.ts';
import type { Master } from '../../print/master.ts';
import type { PrintJob } from '../../print/printer.ts';
import { qrWarnings } from '../../print/qr.ts';
import { applyRules, passRules } from '../check/apply.ts';
import type { Message } from '../model/book.ts';
import { cached, contentName } from '../model/digest.ts';
import { awaitInstalling } from '../model/messages.ts';
import { contextOf, inFolder } from '../model/site.ts';
import { FaultyPages } from './faulty-pages.ts';
import type { Job, Made, Output } from './outputs/output.ts';
import type { Extent } from './plan.ts';

type EditionJob = Omit<Job, 'master' | 'printJob'>;

/** What some outputs made of one edition. */
interface EditionFiles extends Required<Made> {
  extent?: Extent | undefined;
}

/** Makes what is printed and, while the browser works on that, the rest. */
export async function makeEdition(job: EditionJob, print: Output[], rest: Output[], force = false) {
  if (print.length === 0) return [await makeOutputs(rest, job)];
  // Any sooner, the rest would hold this thread just as the browser asks it for the page.
  const { promise: underWay, resolve } = Promise.withResolvers<unknown>();
  const progress = (text: string) => resolve(job.progress(text));
  const printing = makeOnPaper(print, { ...job, progress }, force);
  return Promise.all([
    printing,
    Promise.race([underWay, printing]).then(() => makeOutputs(rest, job)),
  ]);
}

/** Makes outputs in turn. The book is laid out once, for the first that asks. */
async function makeOutputs(
  outputs: Output[],
  edition: EditionJob,
  printJob = () => printJobOf(edition),
): Promise<EditionFiles> {
  let layout: Promise<Master> | undefined;
  const master = () => (layout ??= layOut(edition.host.printer, printJob(), edition));
  const making = makeInTurn(outputs, { ...edition, master, printJob });
  // A fault in the pages is told before any that it may have caused.
  await Promise.allSettled([making]);
  if (!layout) return making;
  const warnings = await passCheck(await layout, edition);
  const { pages, blanks, lastPageFill, dividedTables, sparsePages, fitted } = await layout;
  const extent = { pages, blanks, lastPageFill, dividedTables, sparsePages, fitted };
  const { files, messages } = await making;
  const ofCodes = passRules(qrWarnings(edition.book), edition.book, 'Nothing was printed.');
  return { files, extent, messages: [...warnings, ...ofCodes, ...messages] };
}

/** Makes the printed outputs, or finds them in the cache if all that shapes them is the same. */
function makeOnPaper(outputs: Output[], job: EditionJob, force: boolean) {
  const { book, edition, host } = job;
  const printJob = printJobOf(job);
  if (!host.printer.version) return makeOutputs(outputs, job, () => printJob);
  // What is forced still replaces what was kept, or the next build would bring that back.
  const cache = force ? { ...host.cache, get: () => Promise.resolve(undefined) } : host.cache;
  const programs = [host.version, host.printer.version];
  const pagesKey = contentName('pages', programs, book.dir, book.players, edition.id);
  const saved = {
    read: () => cache.get(pagesKey) as Promise<string | undefined>,
    write: (pages: string) => cache.set(pagesKey, pages),
  };
  const key = contentName(
    // It names each picture, font and bundle by its content.
    printJob.files.get(printJob.page) ?? '',
    [programs, outputs.map(({ name }) => name)],
    [book.dir, book.settings, book.editions.length, edition],
    book.chapters.map((chapter) => ({ ...chapter, tree: undefined })),
    // The messages cite these.
    [book.settingsFile, book.settingLines],
  );
  const make = () => makeOutputs(outputs, job, () => ({ ...printJob, saved }));
  return cached({ cache }, key, make, ({ messages }) => !awaitInstalling(messages));
}

export function printJobOf(job: EditionJob): PrintJob {
  const { site, assets, progress } = job;
  const page = inFolder(job, `${BOOKLET_PAGE}.html`);
  const html = toHtml(bookletPage(contextOf(site, job, 'print')));
  const files = new Map<string, Uint8Array>([
    ...Object.entries(site.runtime.files),
    ...Object.entries(assets.files).map(([url, bytes]) => [inFolder(job, url), bytes] as const),
    [page, new TextEncoder().encode(html)],
  ]);
  return { files, page, progress };
}

async function makeInTurn(outputs: Output[], job: Job): Promise<Required<Made>> {
  const files: Made['files'] = {};
  const messages: Message[] = [];
  for (const output of outputs) {
    const { files: made, messages: found = [] } = await output.make(job);
    messages.push(...passRules(found, job.book, `The ${output.name} files could not be made.`));
    Object.assign(files, made);
  }
  return { files, messages };
}

/** The warnings about an edition's pages. Pages that have lost text stop the build. */
async function passCheck(master: Master, job: EditionJob) {
  const messages = applyRules(await master.messages, job.book);
  if (messages.every(({ severity }) => severity !== 'error')) return messages;
  const { openTrimmed } = await import('../../print/booklet.ts');
  const pdf = await (await openTrimmed(master)).save();
  throw new FaultyPages(messages, inFolder(job, 'pdf/booklet-faulty.pdf'), pdf);
}
