import type { Geometry } from '../geometry.ts';
import type { Page } from './pagedjs.ts';

/** In characters: a paragraph shorter than this has too few lines to hold a drop cap. */
const SHORTEST_OPENING = 110;
/** The narrowest that a cropped picture may become, as a share of its own width. */
const NARROWEST = 0.7;

/** Arranges the head of each chapter: its opener above its title, and a drop cap where one suits. */
export function arrangeOpenings(source: HTMLElement): void {
  // The picture for the contents waits before them, where it has taken the break after the cover.
  const waiting = [...source.children].find((child) => child.matches('.art, .art-missing'));
  if (waiting) {
    const next = waiting.nextElementSibling;
    if (!next?.hasAttribute('data-break-before')) next?.setAttribute('data-break-before', 'page');
    waiting.removeAttribute('data-break-before');
    waiting.remove();
    source.querySelector('.contents > h1')?.after(waiting);
  }

  for (const title of source.querySelectorAll('.chapter > h1')) {
    const opener = title.nextElementSibling;
    if (opener?.matches('.art[data-place="opener"]')) title.before(opener);
  }
  const openings = '.chapter > :is(h1, h1 + .art, h1 + .art + .art) + p';
  for (const paragraph of source.querySelectorAll<HTMLElement>(openings)) {
    const text = paragraph.textContent.trim();
    if (text.length < SHORTEST_OPENING || !/^\p{P}?\p{Lu}/u.test(text)) {
      paragraph.dataset.plain = '';
    }
  }
}

const ratioOf = (figure: HTMLElement) => Number(figure.style.getPropertyValue('--ratio'));

/** Text runs round a cut-out that fills, so it must reach for the foot of the page before that is set. */
export function reachFoot(copy: HTMLElement): void {
  // Flat at first, or a natural height that doesn't fit would have sent it off the page.
  copy.style.setProperty('--room', '1px');
  const area = copy.closest<HTMLElement>('.pagedjs_page_content');
  const bounds = area?.getBoundingClientRect();
  const { top, left, width } = copy.getBoundingClientRect();
  copy.style.removeProperty('--room');
  if (!area || !bounds || left > bounds.right) return;
  // A page that runs short has a border where its last lines would be.
  const bottom = bounds.bottom - (area.offsetHeight - area.clientHeight);
  // Chromium counts a float's top margin twice in deciding whether it fits.
  const room = Math.floor(bottom - top - parseFloat(getComputedStyle(copy).marginTop)) - 1;
  // Too little room would make it a sliver, and too much a slit.
  const tallest = copy.matches('[data-fit="crop"]') ? width / ratioOf(copy) / 0.55 : room;
  if (room < width / 2) return;
  copy.style.setProperty('--room', `${Math.min(room, tallest)}px`);
  copy.toggleAttribute('data-foot', room <= tallest && bottom === bounds.bottom);
}

export const FILLER = '.chapter > .art[data-fill]:not([data-place="cutout"])';

/** Any other picture that fills is set at its smallest, so that it moves no line, and then grows. */
export function growFiller({ area, wrapper }: Page): void {
  const figure = [...area.querySelectorAll<HTMLElement>(FILLER)].at(-1);
  if (!figure) return;
  const lowest = Math.max(
    ...[wrapper, ...area.querySelectorAll('.art')].map((box) => box.getBoundingClientRect().bottom),
  );
  const { bottom, width } = area.getBoundingClientRect();
  const room = Math.floor(bottom - lowest) - 1;
  if (room <= 0) return;
  const start = figure.matches('[data-bleed]')
    ? figure.clientHeight
    : (figure.querySelector('.art-frame')?.clientHeight ?? 0);
  const tallest = width / ratioOf(figure) / (figure.matches('[data-fit="crop"]') ? NARROWEST : 1);
  figure.style.setProperty('--height', `${Math.max(start, Math.min(start + room, tallest))}px`);
  // Only a picture that reaches the foot of the text may run on, off the foot of the page.
  const isLast = !figure.nextElementSibling && !figure.parentElement?.nextElementSibling;
  figure.toggleAttribute('data-foot', isLast && start + room <= tallest);
}

/** Makes a picture across a spread two pages, each with its half, that wait for a verso. */
export function halveSpreads(galley: HTMLElement, trim: Geometry['trim']): void {
  for (const first of galley.querySelectorAll<HTMLElement>('.art[data-place="spread"]')) {
    // One of nearly the spread's own shape was made to fill it.
    const misfit = Math.abs(ratioOf(first) / ((2 * trim.width) / trim.height) - 1);
    if (misfit < 0.06) first.dataset.fit = 'crop';
    const second = first.cloneNode(true) as HTMLElement;
    first.dataset.half = 'verso';
    second.dataset.half = 'recto';
    second.ariaHidden = 'true';
    second.removeAttribute('id');
    second.querySelector('figcaption')?.remove();
    first.after(second);
  }
}
