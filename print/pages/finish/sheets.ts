import { PARTS } from '../pagedjs.ts';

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
  }
}
