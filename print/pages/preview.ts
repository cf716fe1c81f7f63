import { loadFault } from '../../src/model/messages.ts';
import { PREVIEW_EVENT, type PreviewReport } from '../../src/model/preview-report.ts';
import { findPageLosses } from '../check/losses.ts';
import { marksOf } from './marks.ts';
import { PARTS } from './pagedjs.ts';
import type { LaidOut } from './report.ts';

/** In pixels, on each side of a spread. */
const SURROUND = 24;

/** Shows the pages as spreads that fit the window, at the passage where the reader last was. */
export function showSpreads(pages: HTMLElement): void {
  pages.classList.add('spreads');
  const first = pages.firstElementChild;
  if (first && first.clientWidth > first.clientHeight) pages.classList.add('wide-pages');
  const width = pages.offsetWidth + 2 * SURROUND;
  const fit = () => {
    pages.style.scale = String(Math.min(1, document.documentElement.clientWidth / width));
    document.body.style.height = `${pages.getBoundingClientRect().height}px`;
  };
  fit();
  addEventListener('resize', fit);

  // The browser would restore the position before there were pages to scroll through.
  history.scrollRestoration = 'manual';
  const key = `rollfold:passage:${location.pathname}`;
  const last = JSON.parse(sessionStorage.getItem(key) ?? 'null') as Passage | null;
  if (!goToChapter(pages) && last) goTo(last, pages);
  addEventListener('pagehide', () => sessionStorage.setItem(key, JSON.stringify(inView(pages))));
}

/** A chapter's page on the site links here as `#chapter=SLUG`. That holds for one visit. */
function goToChapter(pages: HTMLElement): boolean {
  const slug = new URLSearchParams(location.hash.slice(1)).get('chapter');
  if (slug === null) return false;
  history.replaceState(null, '', location.pathname);
  const first = pages.querySelector(`[data-page-chapter="${CSS.escape(slug)}"]`);
  if (first) scrollBy(0, topOf(first) - SURROUND);
  return first !== null;
}

/** A paragraph, cell or heading, and how far down the window it was. Another trim moves its page. */
interface Passage {
  number: number;
  text: string;
  top: number;
}

const topOf = (element: Element) => element.getBoundingClientRect().top;

/** A header that is printed again, or a footnote, is not where its number says. */
const blocksIn = (pages: HTMLElement) => [
  ...pages.querySelectorAll<HTMLElement>(
    `${PARTS.text} [data-block]:not([data-added], [data-added] *)`,
  ),
];

const passageOf = (block: HTMLElement): Passage => ({
  number: Number(marksOf(block).block),
  text: block.textContent.replace(/[^\p{L}\p{N}]/gu, '').slice(0, 40),
  top: topOf(block),
});

function inView(pages: HTMLElement): Passage | null {
  const blocks = blocksIn(pages);
  const block = blocks.find((each) => topOf(each) > 0) ?? blocks.at(-1);
  return block && scrollY > 0 ? passageOf(block) : null;
}

/** Its words find it after an edit above has changed its number, and its number after an edit to it. */
function goTo({ number, text, top }: Passage, pages: HTMLElement): void {
  const all = blocksIn(pages).map(passageOf);
  const distance = (other: Passage) => Math.abs(other.number - number);
  const same = all.filter((other) => other.text === text);
  const [nearest] = (same.length > 0 ? same : all).sort((a, b) => distance(a) - distance(b));
  if (nearest) scrollBy(0, nearest.top - top);
}

/** Tells `rollfold dev` how the pages came out, with all that a build would say short of the PDF. */
export async function reportPages(booklet: Promise<LaidOut>): Promise<void> {
  let detail: PreviewReport;
  try {
    const { summary, messages, readProof } = await booklet;
    // The pages are shown first.
    await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 300 }));
    const found = [...messages, ...findPageLosses(readProof())];
    detail = { pages: summary.pages, blanks: summary.blanks.length, messages: found };
  } catch (error) {
    const message = `The pages could not be laid out: ${(error as Error).message}`;
    detail = { pages: 0, blanks: 0, messages: [loadFault(message)] };
  }
  dispatchEvent(new CustomEvent(PREVIEW_EVENT, { detail }));
}
