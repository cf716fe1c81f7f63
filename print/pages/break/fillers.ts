/** Pictures that take up whatever room a page has left. */
import { ratioOf } from '../measure/art.ts';
import { type PageBox, PARTS } from '../pagedjs.ts';

/** The narrowest that a cropped picture may become, as a share of its own width. */
const NARROWEST = 0.7;

/** Text runs round a cut-out that fills, so it must reach for the foot of the page before that is set. */
export function reachFoot(copy: HTMLElement): void {
  // Flat at first, or a natural height that doesn't fit would have sent it off the page.
  copy.style.setProperty('--room', '1px');
  const area = copy.closest<HTMLElement>(PARTS.text);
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

/** An icon that fills a gap where there is one. It is no reason to leave a gap. */
export const SPARE = '.art[data-icon][data-fill][data-optional]';

/** Any other picture that fills is set at its smallest, so that it moves no line, and then grows. */
export function growFiller({ area, wrapper }: PageBox): void {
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
