import { Handler, type Page } from 'pagedjs';

/** In characters: a paragraph shorter than this has too few lines to hold a drop cap. */
const SHORTEST_OPENING = 110;
/** The narrowest that a cropped picture may become, as a share of its own width. */
const NARROWEST = 0.7;

/** Arranges the head of each chapter: its opener above its title, and a drop cap where one suits. */
class Openings extends Handler {
  afterParsed(source: DocumentFragment): void {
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
}

const ratioOf = (figure: HTMLElement) => Number(figure.style.getPropertyValue('--ratio'));

/** Gives a picture that fills the room that its page has left. */
class Fills extends Handler {
  /** Text runs round a cut-out, so it must reach for the foot of the page before the text is set. */
  renderNode(copy: Node): void {
    if (!(copy instanceof HTMLElement && copy.matches('[data-place="cutout"][data-fill]'))) return;
    // Flat at first, or a natural height that doesn't fit would have sent it off the page.
    copy.style.setProperty('--room', '1px');
    const area = copy.closest('.pagedjs_page_content')?.getBoundingClientRect();
    const { top, left, width } = copy.getBoundingClientRect();
    copy.style.removeProperty('--room');
    if (!area || left > area.right) return;
    // Chromium counts a float's top margin twice in deciding whether it fits.
    const room = Math.floor(area.bottom - top - parseFloat(getComputedStyle(copy).marginTop)) - 1;
    // Too little room would make it a sliver, and too much a slit.
    const tallest = copy.matches('[data-fit="crop"]') ? width / ratioOf(copy) / 0.55 : room;
    if (room < width / 2) return;
    copy.style.setProperty('--room', `${Math.min(room, tallest)}px`);
    copy.toggleAttribute('data-foot', room <= tallest);
  }

  /** Any other is laid out at its smallest, so that it never moves a line, and grows afterwards. */
  afterPageLayout(_element: HTMLElement, { area, wrapper }: Page): void {
    const fillers = '.chapter > .art[data-fill]:not([data-place="cutout"])';
    const figure = [...area.querySelectorAll<HTMLElement>(fillers)].at(-1);
    if (!wrapper || !figure) return;
    const lowest = Math.max(
      ...[wrapper, ...area.querySelectorAll('.art')].map(
        (box) => box.getBoundingClientRect().bottom,
      ),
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
}

export default [Openings, Fills];
