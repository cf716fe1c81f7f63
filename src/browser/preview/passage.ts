/** Keeps an author's place from one version of a page to the next. */
import { blocksShown, fileOf, lineOf } from './lines.ts';

/** The first block in view, and how far down the window it was. */
export interface Passage {
  file: string;
  line: number;
  /** Its first letters and those of the block before it, since rows and headings recur. */
  text: string;
  top: number;
  /** On paper: its page's number and size, and how far down the window that was. */
  page?: { name: string; top: number } | undefined;
}

const topOf = (element: Element) => element.getBoundingClientRect().top;

const lettersOf = (block: Element | undefined) =>
  (block?.textContent ?? '')
    .slice(0, 200)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .slice(0, 40);

const textAt = (blocks: HTMLElement[], at: number) =>
  `${lettersOf(blocks[at - 1])} ${lettersOf(blocks[at])}`;

function pageOf(block: Element): Passage['page'] {
  const page = block.closest<HTMLElement>('[data-page-number]');
  if (!page) return undefined;
  return { name: `${page.dataset.pageNumber} ${page.offsetHeight}`, top: topOf(page) };
}

/** Nothing, at the very top. */
export function passageInView(): Passage | undefined {
  const blocks = blocksShown();
  // Of facing pages, the one that comes first may have scrolled out of view.
  const first = blocks.findIndex((each) => topOf(each) >= 0);
  const at = first < 0 ? blocks.length - 1 : first;
  const block = blocks[at];
  if (!block || scrollY === 0) return undefined;
  const text = textAt(blocks, at);
  return { file: fileOf(block), line: lineOf(block), text, top: topOf(block), page: pageOf(block) };
}

/** Its words find it after an edit above has moved it, and its line after an edit to it. */
export function returnTo({ file, line, text, top, page }: Passage): boolean {
  const blocks = blocksShown().filter((block) => fileOf(block) === file);
  const same = blocks.filter((_, at) => textAt(blocks, at) === text);
  const distance = (block: HTMLElement) => Math.abs(lineOf(block) - line);
  const [found] = (same.length > 0 ? same : blocks).toSorted((a, b) => distance(a) - distance(b));
  if (!found) return false;
  // While it stays on its page, the page is what must hold still.
  const now = pageOf(found);
  const by = now && page && now.name === page.name ? now.top - page.top : topOf(found) - top;
  scrollBy({ top: by, behavior: 'instant' });
  return true;
}
