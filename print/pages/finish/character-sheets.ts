import { PARTS } from '../pagedjs.ts';

/** 7 mm, in CSS pixels: room for handwriting. */
const PITCH = 26.5;

/** A box that has grown gets more lines, not wider ones. */
function rule(lines: HTMLElement) {
  const wanted = Math.floor(lines.offsetHeight / PITCH);
  const [line] = lines.children;
  while (line && lines.childElementCount < wanted) lines.append(line.cloneNode());
}

/** Lets a character sheet that ends a page take the room that is left under it. */
export function stretchSheets(pages: { element: HTMLElement }[]): void {
  for (const { element } of pages) {
    const sheet = [
      ...element.querySelectorAll<HTMLElement>('.chapter > .sheet-block:last-child'),
    ].at(-1);
    const area = element.querySelector(PARTS.text);
    if (!sheet || !area || sheet.parentElement?.nextElementSibling) continue;
    const { top, height } = sheet.getBoundingClientRect();
    // A page that was made to fit is zoomed.
    const scale = sheet.offsetHeight / height;
    sheet.style.minHeight = `${Math.floor((area.getBoundingClientRect().bottom - top - 1) * scale)}px`;
    for (const lines of sheet.querySelectorAll<HTMLElement>('[data-lines] > .blank-lines'))
      rule(lines);
  }
}
