import { FEWEST_ROWS, foldTable } from './fold-table.ts';
import { measureSpans } from './rows.ts';
import { divideColumns } from './wide-table.ts';

const FOLD_FROM_ROWS = 10;
const MOST_PARTS = 4;
/** How much taller a table may get, as a few rows turn over, and still be folded. */
const foldGrowth = (parts: number) => (parts === 2 ? 1.3 : 1.1);
/** In pixels, as in tables.css. */
const FOLD_GAP = 14;
/** How far type may shrink before a wide table is divided, and before its words are. */
const DIVIDE_BELOW = 0.8;
const SMALLEST = 0.62;
/** Blocks close enough after a cut-out to stand beside it, where a folded table has no room. */
const BESIDE_CUTOUT = ['', '+ *', '+ * + *']
  .map((between) => `.art[data-place="cutout"] ${between} + *`)
  .join();

type Table = HTMLTableElement;

/**
 * Fits each table to the measure and readies it to be cut between pages. Every step measures all
 * tables and then changes them, so the browser lays the galley out a few times, not once a table.
 */
export function fitTables(galley: HTMLElement): void {
  const all = () => [...galley.querySelectorAll<Table>('table:not(table *, .folded *)')];
  const step = (tables: Table[], measure: (table: Table) => (() => void) | false | undefined) =>
    tables.map(measure).forEach((change) => change && change());

  for (const table of all()) table.closest('.chapter > *')?.setAttribute('data-measured', '');
  galley.classList.add('measuring');
  const pageHeight = galley.clientHeight;

  step(all(), (table) => {
    const crowded = fitOf(table) < 1 || table.offsetHeight > pageHeight / 2;
    const block = table.closest('.columns > *');
    return crowded && (() => span(block));
  });
  step(all(), (table) => fitOf(table) < 1 && (() => table.classList.add('tight')));
  step(all(), (table) => {
    const widths = columnWidths(table);
    const room = roomFor(table) / DIVIDE_BELOW;
    const divisible = widths && widths.length > 4 && !hasSpans(table);
    return divisible && table.offsetWidth > room && (() => divideColumns(table, widths, room));
  });
  step(all(), (table) => {
    const fit = fitOf(table);
    return fit < 1 && (() => shrink(table, fit));
  });

  const heights = new Map(
    all()
      .filter(isFoldable)
      .map((table) => [table, table.offsetHeight]),
  );
  for (let parts = MOST_PARTS; parts > 1; parts--) {
    const long = [...heights.keys()].filter(
      (table) => table.isConnected && table.rows.length >= parts * (FEWEST_ROWS + 2),
    );
    step(long, (table) => {
      const width = (roomFor(table) + FOLD_GAP) / parts - FOLD_GAP;
      return () => (table.style.width = `${width}px`);
    });
    step(long, (table) => {
      const narrow = table.offsetWidth <= parseFloat(table.style.width) + 1;
      const turnsOver = table.offsetHeight > (heights.get(table) ?? 0) * foldGrowth(parts);
      const widths = columnWidths(table);
      return () => {
        table.style.width = '';
        if (!narrow || turnsOver || !widths) return;
        fixColumns(table, [...widths.slice(0, -1), undefined]);
        foldTable(table, parts);
      };
    });
  }

  step(all(), (table) => table.querySelector('[rowspan]') !== null && measureSpans(table));
  step(all(), (table) => measureHeights(table, pageHeight));
  step(all(), (table) => {
    const widths = columnWidths(table);
    return widths && (() => fixColumns(table, widths));
  });
  galley.classList.remove('measuring');
}

/** Sets a block across its columns, with the headings and the line that introduce it. */
function span(block: Element | null): void {
  block?.classList.add('spanning');
  const above = block?.previousElementSibling;
  if (above?.matches('h2, h3, h4, h5, h6, [data-leads]')) span(above);
}

function roomFor({ parentElement: parent, classList }: Table): number {
  if (!parent) return 0;
  const { paddingLeft, paddingRight, columnCount, columnGap } = getComputedStyle(parent);
  const width = parent.getClientRects()[0]?.width ?? Infinity;
  const inner = width - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const gap = parseFloat(columnGap) || 0;
  return columnCount === 'auto' || classList.contains('spanning')
    ? inner
    : (inner + gap) / Number(columnCount) - gap;
}

/** Below 1 where the table is too wide. */
const fitOf = (table: Table) => (roomFor(table) + 1) / (table.getClientRects()[0]?.width ?? 1);

const hasSpans = (table: Table) =>
  table.querySelector('[colspan]:not([colspan="1"]), [rowspan]:not([rowspan="1"])') !== null;

const isFoldable = (table: Table) =>
  table.tBodies.length === 1 &&
  (table.tBodies[0]?.rows.length ?? 0) >= FOLD_FROM_ROWS &&
  !table.tFoot &&
  !table.matches('.tight, :has(table, img)') &&
  !hasSpans(table) &&
  !table.closest(BESIDE_CUTOUT);

function shrink(table: Table, fit: number): void {
  table.style.setProperty('--scale', String(Math.max(fit * 0.99, SMALLEST)));
  if (fit < SMALLEST) table.classList.add('crammed');
}

/** From a row that has a cell in every column, if there is one. */
function columnWidths(table: Table): number[] | undefined {
  const rows = [...table.rows].map((row) => [...row.cells]);
  const breadth = (cells: HTMLTableCellElement[]) =>
    cells.reduce((sum, one) => sum + one.colSpan, 0);
  const columns = rows.reduce((most, cells) => Math.max(most, breadth(cells)), 0);
  return rows
    .find((cells) => cells.length === columns)
    ?.map((cell) => cell.getClientRects()[0]?.width ?? 0);
}

/** Otherwise each page would size the columns afresh, by the rows that it happens to hold. */
function fixColumns(table: Table, widths: (number | undefined)[]): void {
  const group = document.createElement('colgroup');
  for (const width of widths) {
    group.appendChild(document.createElement('col')).style.width = width ? `${width}px` : '';
  }
  table.querySelectorAll(':scope > colgroup').forEach((old) => old.remove());
  table.insertBefore(group, table.caption?.nextSibling ?? table.firstChild);
  table.style.tableLayout = 'fixed';
}

function measureHeights(table: Table, pageHeight: number): () => void {
  const head = table.tHead?.offsetHeight ?? 0;
  const repeats = head < pageHeight / 4;
  const long = table.offsetHeight > pageHeight * 0.6;
  // A row must fit under the header, and perhaps under a heading too.
  const tall = [...table.rows].filter((row) => row.offsetHeight > pageHeight * 0.85 - head);
  return () => {
    table.tHead?.toggleAttribute('data-repeats', repeats);
    table.toggleAttribute('data-long', long);
    tall.forEach((row) => row.toggleAttribute('data-long'));
    table.rows[table.rows.length - 1]?.setAttribute('data-last', '');
  };
}
