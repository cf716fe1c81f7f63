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
  const { classList, dataset, style } = page;
  const side = classList.contains('pagedjs_left_page') ? 'left' : 'right';
  classList.add('book-page');
  dataset.pageSide = side;
  dataset.pageKind = KINDS.find(([, selector]) => page.querySelector(selector))?.[0] ?? 'blank';
  style.setProperty('--page-number', String(index + 1));
  page.querySelector('.pagedjs_pagebox')?.classList.add('trim-box');

  const chapter = page.querySelector<HTMLElement>('.chapter');
  if (chapter) dataset.pageChapter = chapter.dataset.chapter;
  for (const name of ['--chapter-number', '--chapter-count']) {
    style.setProperty(name, chapter?.style.getPropertyValue(name) ?? '');
  }

  for (const [name, edge] of Object.entries({ 'running-head': 'top', folio: 'bottom' })) {
    const isShown = !['', '""'].includes(style.getPropertyValue(`--${name}`));
    const box = page.querySelector(`.pagedjs_margin-${edge}-${side} > .pagedjs_margin-content`);
    box?.classList.toggle(name, isShown);
  }
}
