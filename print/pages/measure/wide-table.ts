import { markRepeated } from '../origins.ts';

/** Sets a table that is far too wide as several, one under another, each with its first column. */
export function divideColumns(table: HTMLTableElement, widths: number[], room: number): void {
  const [stub = 0, ...others] = widths;
  const total = others.reduce((sum, width) => sum + width, 0);
  const count = Math.min(others.length, Math.ceil(total / Math.max(room * 0.85 - stub, room / 4)));

  // A column goes to the part in which its middle falls, so parts come out about as wide.
  let left = 0;
  const partOf = others.map((width) => {
    left += width;
    return Math.floor(((left - width / 2) / total) * count);
  });

  const parts = [...new Set(partOf)].map((part, index) => {
    const copy = table.cloneNode(true) as HTMLTableElement;
    copy.querySelectorAll(':scope > colgroup').forEach((group) => group.remove());
    for (const row of copy.rows) {
      const [first, ...cells] = row.cells;
      cells.filter((_, column) => partOf[column] !== part).forEach((cell) => cell.remove());
      if (first && index > 0) markRepeated(first);
    }
    if (index > 0) {
      copy.removeAttribute('id');
      copy.deleteCaption();
    }
    return copy;
  });
  table.replaceWith(...parts);
}
