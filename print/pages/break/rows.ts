import { marksOf } from '../marks.ts';
import { copyOf, inSource, markRepeated, originOf, shellOf } from '../origins.ts';
import { edgeOf, findOverflow, outermost, rangeFrom } from './overflow.ts';

/**
 * Divides a row that is taller than its page into two rows, each cell at its own last line.
 * Returns the row that opens the next page.
 */
export function divideRow(rendered: HTMLTableRowElement, area: HTMLElement): HTMLTableRowElement {
  const source = originOf(rendered);
  // The page's copy may have been cut already.
  const row = copyOf(source);
  rendered.replaceWith(row);
  // The part that stays must have room for its padding and the table's closing rule.
  area.style.paddingBottom = '8px';
  const edge = edgeOf(area);
  const cuts = [...row.cells].map((cell) => {
    const overflow = findOverflow(cell, edge);
    return { cell, cut: overflow && outermost(overflow, cell) };
  });
  area.style.paddingBottom = '';
  if (cuts.every(({ cell, cut }) => cut?.node === cell || !cell.hasChildNodes())) return row;

  const rest = shellOf(source);
  for (const { cell, cut } of cuts) {
    const whole = originOf(cell);
    const tail = rest.appendChild(shellOf(whole));
    if (cut?.node === cell) tail.append(...whole.childNodes);
    else if (cut) tail.append(rangeFrom(inSource(cut), whole).extractContents());
  }
  source.after(rest);
  const next = copyOf(rest);
  row.replaceWith(copyOf(source), next);
  return next;
}

/** Notes where each cell stands, in a table whose cells span rows, and keeps such rows together. */
export function measureSpans(table: HTMLTableElement): () => void {
  const sign = getComputedStyle(table).direction === 'rtl' ? -1 : 1;
  const rows = [...table.rows];
  const starts = rows.map((row) => [...row.cells].map((cell) => cell.offsetLeft * sign));
  return () => {
    let spannedTo = 0;
    rows.forEach((row, rank) => {
      marksOf(row).rank = String(rank);
      if (rank < spannedTo) marksOf(row).kept = '';
      [...row.cells].forEach((cell, index) => {
        marksOf(cell).start = String(starts[rank]?.[index]);
        cell.rowSpan ||= rows.length - rank;
        spannedTo = Math.max(spannedTo, rank + cell.rowSpan);
      });
    });
  };
}

/** Repeats, in the row that opens a page, each cell that reaches it from a row above. */
export function carrySpans(row: HTMLTableRowElement): void {
  if (!marksOf(row).rank) return;
  let above = row.previousElementSibling;
  for (; above instanceof HTMLTableRowElement; above = above.previousElementSibling) {
    const distance = Number(marksOf(row).rank) - Number(marksOf(above).rank);
    for (const cell of [...above.cells]) {
      if (distance === 0 || cell.rowSpan <= distance) continue;
      const start = Number(marksOf(cell).start);
      const next = [...row.cells].find((other) => Number(marksOf(other).start) > start);
      cell.rowSpan -= distance;
      // A cell with much to say is not said twice.
      if (cell.textContent.length > 80) cell.replaceChildren();
      row.insertBefore(markRepeated(cell), next ?? null);
    }
  }
}
