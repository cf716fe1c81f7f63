/** The outputs, made in the worker by the command line's own `build`. */
import { zipSync } from 'fflate';
import { geometry, pageSetup } from '../../../print/geometry.ts';
import type { Proof, Summary } from '../../../print/pages/report.ts';
import type { Printer } from '../../../print/printer.ts';
import type { Bookmark, SavedFault } from '../../../print/saved-pdf.ts';
import { build, prepareSite } from '../../build/build.ts';
import { printJobOf } from '../../build/edition.ts';
import type { BuildHost } from '../../build/host.ts';
import { zipSite } from '../../build/hosting.ts';
import { outputsNamed } from '../../build/plan.ts';
import { applyRules } from '../../check/apply.ts';
import { foundry } from '../../export/foundry.ts';
import { json } from '../../export/json.ts';
import type { Book, Message } from '../../model/book.ts';
import { contentName } from '../../model/digest.ts';
import type { Download } from '../../model/downloads.ts';
import { BookError } from '../../model/error.ts';
import { bookFor } from '../../model/for-edition.ts';
import { host, openBook } from '../pipeline/open-book.ts';
import { runtime } from '../pipeline/runtime.ts';
import { serveFiles, servePage } from '../preview/worker/serve.ts';

/** Which copy of the book to make things of. */
export interface Copy {
  referee: boolean;
  /** The first, if there is none of this id. */
  edition: string;
}

/** What the page learnt by setting the book in a frame. */
export interface Composed {
  summary: Summary;
  messages: Message[];
  proof: Proof;
  bookmarks: Bookmark[];
}

export interface Made {
  files: Map<string, Uint8Array>;
  /** Warnings. */
  messages: Message[];
  downloads?: Download[];
  siteId?: string;
}

/** Why nothing was made. An error would lose its messages on its way to the page. */
export interface Refusal {
  refusal: string;
  messages: Message[];
}

const PRINTED = ['pdf', 'spreads', 'zine'];

const NO_PRINTER: Printer = { print: () => Promise.reject(new Error('Nothing was printed')) };

const hostWith = (printer = NO_PRINTER): BuildHost => ({ ...host(), runtime, printer });

/** The PDFs that were last cut. A site offers them for as long as the book stays as it was. */
let printed: { book: Book; edition: string; files: Made['files'] } | undefined;

async function open({ referee, edition: id }: Copy) {
  const book = await openBook({ players: !referee });
  const errors = book.messages.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new BookError('', errors);
  const edition = book.editions.find((each) => each.id === id) ?? book.editions[0];
  if (!edition) throw new Error('A book has at least one edition');
  return { book, edition, editions: [edition] };
}

const refusing =
  <Rest extends unknown[], Result>(work: (copy: Copy, ...rest: Rest) => Promise<Result>) =>
  (copy: Copy, ...rest: Rest): Promise<Result | Refusal> =>
    work(copy, ...rest).catch((error: unknown) => {
      if (!(error instanceof BookError)) throw error;
      return { refusal: error.message, messages: error.messages };
    });

async function printJob(copy: Copy) {
  const { book, editions } = await open(copy);
  const site = await prepareSite(book, hostWith(), { editions, outputs: ['pdf'] });
  const [edition] = site.editions;
  if (!edition) throw new Error('A site has at least one edition');
  const { files, page } = printJobOf({ ...edition, site, host: hostWith(), progress() {} });
  return { files, page, title: book.title, stamp: contentName(files.get(page) ?? '').slice(0, 6) };
}

/** The page to print. Its stamp changes with anything that the pages show. */
export const pagesToPrint = refusing(async (copy) => {
  const { files, page, title, stamp } = await printJob(copy);
  const html = new TextDecoder().decode(files.get(page));
  files.delete(page);
  serveFiles(Object.fromEntries(files));
  return { url: servePage(html), title, stamp };
});

/** Checks a PDF from the print dialog, and cuts the booklet and the zines from it. */
export const cutPdf = refusing(
  async (
    copy: Copy,
    saved: Uint8Array,
    { summary, messages, proof, bookmarks }: Composed,
    forShop: boolean,
  ): Promise<Made | { fault: SavedFault }> => {
    const { book, edition, editions } = await open(copy);
    const { readSaved } = await import('../../../print/saved-pdf.ts');
    const { trim } = geometry(pageSetup(book.settings.print, edition.page));
    const { stamp } = await printJob(copy);
    const pdf = await readSaved(saved, { trim, pages: summary.pages, stamp, bookmarks });
    if (typeof pdf === 'string') return { fault: pdf };

    const printer: Printer = {
      print: () =>
        Promise.resolve({
          ...{ summary, messages, pdf },
          readProof: () => Promise.resolve(proof),
          readText: async (geometry) =>
            (await import('../../../print/check/pdf-text.ts')).default({ bytes: pdf, geometry }),
        }),
    };
    const outputs = forShop ? [...PRINTED, 'press'] : PRINTED;
    const built = await build(book, hostWith(printer), { editions, outputs });
    printed = { book, edition: edition.id, files: built.files };
    const downloads = outputsNamed(outputs)
      .flatMap((output) => output.downloads(bookFor(book, edition)))
      .filter(({ links }) => links.every(({ file }) => built.files.has(file)));
    return { ...built, downloads };
  },
);

export const makeSite = refusing(async (copy): Promise<Made> => {
  const { book, edition, editions } = await open(copy);
  const pdfs = printed?.book === book && printed.edition === edition.id ? printed.files : undefined;
  const kept = pdfs ? ['pdf', 'zine'] : [];
  const { files, messages } = await build(book, hostWith(), { editions, outputs: ['site'], kept });
  for (const name of outputsNamed(kept).flatMap((output) => output.files(bookFor(book, edition)))) {
    const pdf = pdfs?.get(name);
    if (pdf) files.set(name, pdf);
  }
  return { files: new Map([['site.zip', zipSite(files)]]), messages, siteId: book.id };
});

export const makeEpub = refusing(async (copy): Promise<Made> => {
  const { book, editions } = await open(copy);
  return build(book, hostWith(), { editions, outputs: ['epub'] });
});

export const makeTables = refusing(async (copy, format: 'foundry' | 'json'): Promise<Made> => {
  const { book, edition } = await open(copy);
  const { files, messages = [] } = { foundry, json }[format](bookFor(book, edition));
  const encoder = new TextEncoder();
  const entries = Object.entries(files).map(
    ([name, text]) => [name, typeof text === 'string' ? encoder.encode(text) : text] as const,
  );
  const zip = zipSync(Object.fromEntries(entries));
  return { files: new Map([[`${format}.zip`, zip]]), messages: applyRules(messages, book) };
});
