/** Lets a few pages of the book on show be set again, in another frame, and put in their place. */
import type {} from '../../../../print/pages/report.ts';
import { all, element, one } from '../../../browser/dom.ts';
import { blockAt, fileOf, lineOf } from '../../../browser/preview/lines.ts';
import type { Excerpt, Place } from '../../../model/preview-report.ts';

/** How many pages are set again on each side of the cursor's, at least. */
const REACH = 2;

const pages = () => all('.spreads > *');

const chaptersOn = (page: HTMLElement | undefined) =>
  page ? all('[data-chapter]', page).flatMap(({ dataset }) => dataset.chapter ?? []) : [];

/** Where a page's text begins, unless that is partway through a block, or out of its order. */
function startOf(page: HTMLElement | undefined): Place | undefined {
  const first = page?.querySelector('[data-chapter] > *');
  const block = page?.querySelector<HTMLElement>('[data-chapter] [data-line]');
  if (!block || first?.matches('[data-resumed], [data-floated]')) return undefined;
  return { file: fileOf(block), line: lineOf(block) };
}

/** The pages round a place, from one that starts cleanly to the next that does. */
export async function excerptAt(place: Place): Promise<Excerpt | undefined> {
  const book = pages();
  const block = blockAt(place);
  const at = book.findIndex((page) => block && page.contains(block));
  if (at < 0) return undefined;
  const hasText = (index: number) => chaptersOn(book[index]).length > 0;
  // No edit moves what lies beyond a chapter that begins a page, but by whole pages.
  const opens = (index: number) =>
    book[index]?.querySelector('[data-chapter] > *')?.matches('[data-opens]');
  const isBound = (index: number, distance: number) =>
    opens(index) || (distance >= REACH && startOf(book[index]));
  let [first, last] = [at, at];
  while (hasText(first - 1) && !isBound(first, at - first)) first--;
  while (hasText(last + 1) && !isBound(last + 1, last - at)) last++;

  const references = all('[data-page-of]').map(
    (blank) => [blank.dataset.pageOf ?? '', Number(blank.textContent)] as const,
  );
  return {
    chapters: book.slice(first, last + 1).flatMap(chaptersOn),
    firstPage: first + 1,
    lastPage: last + 1,
    from: startOf(book[first]),
    to: startOf(book[last + 1]),
    fitted: (await window.booklet)?.summary.fitted,
    pageOf: Object.fromEntries(references),
  };
}

export const pagesAsHtml = ({ firstPage, lastPage }: Excerpt): string[] =>
  pages()
    .slice(firstPage - 1, lastPage)
    .map((page) => page.outerHTML);

export async function replacePages({ firstPage }: Excerpt, html: string[]): Promise<void> {
  const { content } = element('template', { innerHTML: html.join('') });
  const fresh = [...document.importNode(content, true).children];
  // A picture that was not ready to paint would blink.
  const pictures = fresh.flatMap((page) => [...page.querySelectorAll('img')]);
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  const old = pages().slice(firstPage - 1);
  fresh.forEach((page, at) => old[at]?.replaceWith(page));
}

const EDGE_TO_EDGE = `
  html { overflow: hidden }
  .spreads { display: flex !important; left: 0 !important; gap: 0 !important; padding: 0 !important; translate: none !important; scale: none !important }
  .spreads > * { flex: none; order: 0 !important }`;

/** Leaves so many pages side by side: the cover, if there is one, and the first of the text. Gives their size. */
export function keepOpening(count: number): { width: number; height: number } {
  const hasText = (page: HTMLElement, at: number) =>
    at === 0 || page.querySelector('[data-chapter] [data-line]');
  const opening = pages().filter(hasText).slice(0, count);
  for (const page of pages()) if (!opening.includes(page)) page.remove();
  document.head.append(element('style', {}, EDGE_TO_EDGE));
  const { width, height } = one('.spreads').getBoundingClientRect();
  return { width, height };
}
