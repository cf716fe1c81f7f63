import { marksOf } from '../marks.ts';
import { PARTS, marginBox } from '../pagedjs.ts';

/** What a page is, by the first of these that it holds. */
const KINDS = Object.entries({
  cover: '.cover',
  plate: '[data-full]',
  worksheet: '[data-worksheet]',
  opening: '.chapter:first-child > h1',
  text: '.chapter',
  contents: '.contents',
  index: '.table-index',
});

/** Gives a finished page the classes and properties that themes use. */
export function addHooks(page: HTMLElement, index: number): void {
  const { classList, style } = page;
  const side = classList.contains('left-page') ? 'left' : 'right';
  classList.add('book-page');
  marksOf(page).pageSide = side;
  marksOf(page).pageKind =
    KINDS.find(([, selector]) => page.querySelector(selector))?.[0] ?? 'blank';
  style.setProperty('--page-number', String(index + 1));
  page.querySelector(PARTS.trim)?.classList.add('trim-box');

  const chapter = page.querySelector<HTMLElement>('.chapter');
  if (chapter) marksOf(page).pageChapter = marksOf(chapter).chapter;
  for (const name of ['--chapter-number', '--chapter-count']) {
    style.setProperty(name, chapter?.style.getPropertyValue(name) ?? '');
  }

  for (const [name, edge] of Object.entries({ 'running-head': 'top', folio: 'bottom' })) {
    const isShown = !['', '""'].includes(style.getPropertyValue(`--${name}`));
    const box = marginBox(page, edge, side);
    box?.classList.toggle(name, isShown);
  }
}
