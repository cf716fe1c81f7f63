import { marksOf } from '../marks.ts';

const FORCED = /^(page|left|right|recto|verso)$/;

/** Safari computes no `page`, so a custom property stands for it. */
const isFull = (element: Element | null) =>
  element !== null && getComputedStyle(element).getPropertyValue('--page') === 'full';

/** Turns the computed `break-before`, `break-after` and `--page: full` into attributes. */
export function markForcedBreaks(galley: HTMLElement): void {
  const found = [...galley.querySelectorAll<HTMLElement>(':not(svg *, table *, p *)')].flatMap(
    (element) => {
      const { breakBefore, breakAfter } = getComputedStyle(element);
      const before = FORCED.exec(breakBefore)?.[0];
      const after = FORCED.exec(breakAfter)?.[0];
      const full = isFull(element) && !isFull(element.parentElement);
      return before || after || full ? [{ element, before, after, full }] : [];
    },
  );

  for (const { element, before, after, full } of found) {
    // Once the pages are made, the browser must not break them again.
    Object.assign(element.style, { breakBefore: 'auto', breakAfter: 'auto' });
    if (element.matches('.page-break')) {
      const next = following(element);
      element.remove();
      breakBefore(next, before ?? after);
      continue;
    }
    breakBefore(element, before);
    breakBefore(following(element), after);
    if (!full) continue;
    marksOf(element).full = '';
    // The halves of a spread float together, or not at all.
    const lead = marksOf(element).half === 'recto' ? element.previousElementSibling : element;
    if (lead?.matches('.chapter > [data-float]:not(:first-child, [data-break-before])')) continue;
    delete marksOf(element).float;
    breakBefore(element, marksOf(element).half ?? 'page');
    breakBefore(following(element), 'page');
  }
}

function following(element: Element | null): Element | undefined {
  if (!element || element.id === 'galley') return undefined;
  return element.nextElementSibling ?? following(element.parentElement);
}

/** A break before a first child is a break before its parent, and a side outranks a plain break. */
function breakBefore(element: Element | undefined, kind: string | undefined): void {
  if (!element || !kind) return;
  const parent = element.parentElement;
  if (parent && parent.id !== 'galley' && !element.previousSibling) breakBefore(parent, kind);
  else if (kind !== 'page' || !element.hasAttribute('data-break-before')) {
    element.setAttribute('data-break-before', kind);
  }
}
