import type { Bookmark } from '../../../print/saved-pdf.ts';
import { serviceWorker } from '../offline/register.ts';
import { givingWay } from '../preview/give-way.ts';
import { loadFrame } from '../preview/load-frame.ts';
import { words } from '../preview/words.ts';
import type { Composed } from './make.ts';

const POINTS_IN_PIXEL = 0.75;

/** The frame that was last set. It stays, since the dialog reads from it and the PDF comes back later. */
let current: { stamp: string; frame: HTMLIFrameElement; composed: Promise<Composed> } | undefined;

/** Sets the whole book in a frame that isn't on show, unless these very pages are set already. */
export async function compose(
  { url, stamp }: { url: string; stamp: string },
  onPage: (number: number) => void,
): Promise<Composed> {
  if (!(await serviceWorker)) throw new Error(words.needsWorker);
  if (current?.stamp === stamp) return current.composed;
  current?.frame.remove();
  const frame = Object.assign(document.createElement('iframe'), { inert: true });
  frame.className = 'print-frame';
  const composed = loadFrame(frame, url, document.body).then(async (): Promise<Composed> => {
    // Only a frame on the editor's own thread can be printed.
    Object.assign(frame.contentWindow ?? {}, { betweenBookletPages: givingWay(onPage) });
    const booklet = await frame.contentWindow?.booklet;
    if (!booklet || !frame.contentDocument) throw new Error('The pages were not laid out.');
    const { summary, messages, readProof } = booklet;
    return { summary, messages, proof: readProof(), bookmarks: bookmarksIn(frame.contentDocument) };
  });
  const set = (current = { stamp, frame, composed });
  // So that the next try starts afresh.
  composed.catch(() => (set.stamp = ''));
  return composed;
}

/** Opens the print dialog on the pages that were last set. The PDF takes `title` as its title and name. */
export function openPrintDialog(title: string): void {
  const { frame } = current ?? {};
  const view = frame?.contentWindow;
  if (!frame || !view) return;
  // Chromium takes the title from the top document, and Firefox from the frame's.
  const own = document.title;
  document.title = view.document.title = title;
  // The PDF's tags come from what a screen reader would find.
  frame.inert = false;
  const restore = () => ([document.title, frame.inert] = [own, true]);
  view.addEventListener('afterprint', restore, { once: true });
  view.print();
}

const bookmarksIn = (pages: Document): Bookmark[] =>
  [...pages.querySelectorAll('.left-page, .right-page')].flatMap((sheet, page) =>
    [...sheet.querySelectorAll<HTMLElement>(':is(h1, h2, h3, h4, h5, h6)')].flatMap((heading) => {
      const title = heading.textContent.replaceAll('\u00ad', '').replace(/\s+/g, ' ').trim();
      const down = heading.getBoundingClientRect().top - sheet.getBoundingClientRect().top;
      const depth = Number(heading.tagName.slice(1));
      return title && heading.checkVisibility()
        ? { title, depth, page, top: down * POINTS_IN_PIXEL }
        : [];
    }),
  );
