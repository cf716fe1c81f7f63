import { sectionOf, weightOf } from '../flow.ts';
import { marksOf } from '../marks.ts';
import { markRepeated } from '../origins.ts';
import type { Point } from './overflow.ts';
import { carrySpans } from './rows.ts';

/**
 * Deletes all that lies before `point` from `variant`, a copy of the block `whole`. The next page so
 * starts at the top of a block, and has no ancestors to rebuild.
 */
export function remainderOf(whole: HTMLElement, variant: HTMLElement, point: Point): HTMLElement {
  const { node, offset } = point;
  if (node instanceof Text) node.deleteData(0, offset);
  const section = sectionOf(variant);
  for (let part = node; part.parentElement && part.parentElement !== section;) {
    if (part instanceof HTMLTableRowElement) carrySpans(part);
    dropBefore(part);
    const parent: HTMLElement = part.parentElement;
    parent.removeAttribute('id');
    marksOf(parent).resumed = '';
    delete marksOf(parent).breakBefore;
    part = parent;
  }
  delete marksOf(variant).opens;
  delete marksOf(variant).columnBreak;
  if (node instanceof HTMLElement && marksOf(node).breakBefore) {
    const { breakBefore } = marksOf(node);
    delete marksOf(node).breakBefore;
    marksOf(variant).breakBefore = breakBefore;
  }
  const share = Number(marksOf(whole).share ?? 1) * (weightOf(variant) / weightOf(whole));
  marksOf(variant).share = share.toFixed(3);
  return variant;
}

function dropBefore(node: Node): void {
  for (let sibling = node.previousSibling; sibling;) {
    const printed = sibling;
    sibling = sibling.previousSibling;
    if (printed instanceof HTMLElement && printed.matches('thead[data-repeats]')) {
      markRepeated(printed);
    } else if (printed.nodeName !== 'COLGROUP') printed.remove();
  }
}
