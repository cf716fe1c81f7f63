/** From a preview's elements to the lines of the manuscript, and back. */
import type { Place } from '../../model/preview-report.ts';
import { all } from '../dom.ts';

export const fileOf = (element: Element): string =>
  element.closest<HTMLElement>('[data-file]')?.dataset.file ?? '';

export const lineOf = (element: HTMLElement): number => Number(element.dataset.line);

/** The blocks on show that have a source line. A header that is printed again is not at its own. */
export const blocksShown = (within: ParentNode = document): HTMLElement[] =>
  all('[data-line]:not([data-added], [data-added] *, .map-place *)', within).filter(
    (block) => block.getClientRects().length > 0,
  );

/** Where an element was written. One with no line of its own is close to what comes before it. */
export function placeOf(element: Element): Place | undefined {
  const file = fileOf(element);
  if (!file) return undefined;
  for (let near: Element | null = element; near;) {
    if (near.matches('[data-line]')) return { file, line: lineOf(near as HTMLElement) };
    if (near.matches('[data-file]')) break;
    near = near.previousElementSibling ?? near.parentElement;
  }
  const first = element.closest('[data-file]')?.querySelector<HTMLElement>('[data-line]');
  return { file, line: first ? lineOf(first) : 1 };
}

/** The first block that begins on the line or nearest above it, or else the file's first. */
export function blockAt({ file, line }: Place): HTMLElement | undefined {
  const blocks = all('[data-file]')
    .filter((section) => section.dataset.file === file)
    .flatMap((section) => blocksShown(section));
  const nearest = blocks.reduce(
    (most, block) => (lineOf(block) <= line ? Math.max(most, lineOf(block)) : most),
    0,
  );
  const found = blocks.find((block) => lineOf(block) === nearest) ?? blocks[0];
  // A list and its first item begin on one line, as do a table and its first row.
  return (found && blocksShown(found).findLast((inner) => lineOf(inner) === nearest)) ?? found;
}

/** Keeps the lines true to an edit that put `by` more of them after `line`. */
export function shiftLines({ file, line }: Place, by: number): void {
  for (const block of all('[data-line]')) {
    if (lineOf(block) > line && fileOf(block) === file) {
      block.dataset.line = String(Math.max(line, lineOf(block) + by));
    }
  }
}
