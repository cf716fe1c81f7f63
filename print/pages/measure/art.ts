import type { Geometry } from '../../geometry.ts';
import { marksOf } from '../marks.ts';

/** In characters: a paragraph shorter than this has too few lines to hold a drop cap. */
const SHORTEST_OPENING = 110;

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
      marksOf(paragraph).plain = '';
    }
  }
}

export const ratioOf = (figure: HTMLElement) => Number(figure.style.getPropertyValue('--ratio'));

/** Makes a picture across a spread two pages, each with its half, that wait for a verso. */
export function halveSpreads(galley: HTMLElement, trim: Geometry['trim']): void {
  for (const first of galley.querySelectorAll<HTMLElement>('.art[data-place="spread"]')) {
    // One of nearly the spread's own shape was made to fill it.
    const misfit = Math.abs(ratioOf(first) / ((2 * trim.width) / trim.height) - 1);
    if (misfit < 0.06) marksOf(first).fit = 'crop';
    const second = first.cloneNode(true) as HTMLElement;
    marksOf(first).half = 'verso';
    marksOf(second).half = 'recto';
    second.ariaHidden = 'true';
    second.removeAttribute('id');
    second.querySelector('figcaption')?.remove();
    first.after(second);
  }
}
