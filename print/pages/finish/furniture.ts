import type { Message } from '../../../src/model/book.ts';
import { WHOLE_BOOK } from '../../../src/model/messages.ts';
import { type PageBox, PARTS } from '../pagedjs.ts';

/** In pixels: how near the trim a folio is brought, and how far it may then reach into the text area. */
const [CLEAR, SLACK] = [4, 2];

/**
 * Brings in any folio or running head that the author's margins have pushed off the page. Where it
 * would then lie over the text, the margins are refused.
 */
export function keepFurnitureOnPage(pages: PageBox[]): Message[] {
  const strays = pages.flatMap(({ element, area, position }) => {
    const trim = element.querySelector(PARTS.trim)?.getBoundingClientRect();
    return [...element.querySelectorAll<HTMLElement>('.folio, .running-head')].flatMap((part) => {
      const box = innerBox(part);
      if (!trim || box.width <= 0) return [];
      const x = shiftInto(box.left, box.right, trim.left, trim.right);
      const y = shiftInto(box.top, box.bottom, trim.top, trim.bottom);
      if (x === 0 && y === 0) return [];
      const text = area.getBoundingClientRect();
      const across = Math.min(box.right + x, text.right) - Math.max(box.left + x, text.left);
      const down = Math.min(box.bottom + y, text.bottom) - Math.max(box.top + y, text.top);
      const side = y > 0 ? 'top' : y < 0 ? 'bottom' : 'outer';
      return {
        part,
        x,
        y,
        side,
        position,
        overlap: across > 0 && down > 0 ? (y ? down : across) : 0,
      };
    });
  });
  for (const { part, x, y } of strays) part.style.translate = `${x}px ${y}px`;

  const worst = strays.find(({ overlap }) => overlap > SLACK);
  if (!worst) return [];
  const what = worst.part.matches('.folio') ? 'folio' : 'running head';
  const more = Math.ceil((worst.overlap * 25.4) / 96);
  const off = what === 'folio' ? 'print.folios' : 'runningHeads';
  const message = `The ${worst.side} margin has no room for the ${what} of page ${worst.position + 1}. Add ${more} mm to \`print.margins.${worst.side}\`, or set \`${off}: false\`.`;
  return [{ rule: 'print-clipped', severity: 'error', ...WHOLE_BOOK, message }];
}

const shiftInto = (start: number, end: number, least: number, most: number) =>
  start < least ? least + CLEAR - start : end > most ? most - CLEAR - end : 0;

/** Less its padding, by which a tab may run off the page on purpose. */
function innerBox(part: HTMLElement): DOMRect {
  const { x, y, width, height } = part.getBoundingClientRect();
  const { paddingLeft, paddingRight } = getComputedStyle(part);
  const [left, right] = [parseFloat(paddingLeft), parseFloat(paddingRight)];
  return new DOMRect(x + left, y, width - left - right, height);
}
