import { columnsAt, LEADING } from '../flow.ts';
import { marksOf } from '../marks.ts';
import { FEWEST_ROWS, fixColumns, foldList, foldTable } from './fold-table.ts';
import { measureSpans } from '../break/rows.ts';
import { divideColumns } from './wide-table.ts';

const FOLD_FROM_ROWS = 10;
const MOST_PARTS = 4;
/** How much taller a table may get, as a few rows turn over, and still be folded. */
const foldGrowth = (parts: number) => (parts === 2 ? 1.3 : 1.1);
/** In pixels, as in tables.css. */
const FOLD_GAP = 14;
/** In pages: a deeper table is set across both columns, where it would leave no hole beside it. */
const DEEPEST_IN_COLUMN = 0.62;
/** How far type may shrink before a wide table is divided, and before its words are. */
const DIVIDE_BELOW = 0.8;
const SMALLEST = 0.62;
/** Blocks close enough after a cut-out to stand beside it, where a folded table has no room. */
export const BESIDE_CUTOUT = ['', '+ *', '+ * + *']
  .map((between) => `.art[data-place="cutout"] ${between} + *`)
  .join();

/** A table keeps the browser's own columns, unless others bring it below this share of its depth. */
const WORTH_BALANCING = 0.96;

/** In pages: up to here a table is kept whole, since a page set tightly may yet hold it. */
const NEARLY_A_PAGE = 1.12;
/** What is not to be divided, if a page can hold it. */
const WHOLE = ':is(.roller, .table-set, .folded, table, .keep):not(table *, .folded *)';

/** A map's or a chart's figures shrink with it, and can't be read in a small page's column. A secret chapter's mark goes with its title. */
const SPANS = '.spanning, h1 + .secret-label, .odds:not([data-trim-size="large"] *)';
const MAPS =
  '.chapter.columns[data-columns="2"] > .map:not([style*="--map-size"], [data-landscape] *)';
/** A drawn map has a size of its own, and stays in a column that holds this much of that. */
const LEAST_MAP = 0.7;
/** Across three or four columns a table would be far too wide, so there it spans only if it must. */
const deepestAt = (element: Element) => (columnsAt(element) > 2 ? 0.85 : DEEPEST_IN_COLUMN);

type Table = HTMLTableElement;

/**
 * Fits each table to the measure and readies it to be cut between pages. Every step measures all
 * tables and then changes them, so the browser lays the galley out a few times, not once a table.
 */
export function fitTables(galley: HTMLElement): void {
  const all = () => [...galley.querySelectorAll<Table>('table:not(table *, .folded *)')];
  const wholes = () => [...galley.querySelectorAll<HTMLElement>(WHOLE)];
  for (const whole of wholes()) whole.closest('.chapter > *')?.setAttribute('data-measured', '');
  galley.querySelectorAll(`.chapter.columns > :is(${SPANS})`).forEach(span);
  galley.classList.add('measuring');
  const pageHeight = galley.clientHeight;

  step([...galley.querySelectorAll(`${MAPS} > .map-stage`)], (stage) => {
    const room = stage.parentElement?.getClientRects()[0]?.width ?? 0;
    const fits = room >= parseFloat(getComputedStyle(stage).maxWidth) * LEAST_MAP;
    return !fits && (() => span(stage.parentElement));
  });
  step(all(), (table) => {
    const crowded =
      fitOf(table) < (columnsAt(table) > 2 ? DIVIDE_BELOW : 1) ||
      heightOf(table) > pageHeight * deepestAt(table);
    const block = table.closest('.chapter.columns > *');
    return crowded && (() => span(block));
  });
  step([...galley.querySelectorAll<HTMLElement>('.chapter.columns > .roller > ol')], (list) => {
    if (heightOf(list) <= pageHeight * deepestAt(list)) return false;
    return () => {
      span(list.parentElement);
      foldList(list);
    };
  });
  step([...galley.querySelectorAll('.columns > .keep')], (kept) => {
    return heightOf(kept) > pageHeight && (() => span(kept));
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
  foldNarrow(all().filter(isFoldable), pageHeight);
  narrowGutters(all().filter((table) => (columnWidths(table)?.length ?? 0) > 4));
  balanceColumns(
    all().filter(
      (table) =>
        !hasSpans(table) &&
        !table.matches('.narrow, .crammed, [data-half-extent], [data-parts-widths], :has(col)'),
    ),
  );

  // One table alone between two that span would have an empty column beside it.
  for (const block of galley.querySelectorAll('.columns > [data-measured]:not(.spanning)')) {
    let above = block.previousElementSibling;
    while (above?.matches(LEADING) && !above.matches('.spanning'))
      above = above.previousElementSibling;
    if (above?.matches('.spanning') && block.nextElementSibling?.matches('.spanning')) span(block);
  }

  step(all(), (table) => table.querySelector('[rowspan]') !== null && measureSpans(table));
  step(all(), (table) => measureRows(table, pageHeight));
  step(wholes(), (whole) => {
    const extent = heightOf(whole) / pageHeight;
    const outermost = !whole.parentElement?.closest('.roller, .table-set');
    const widths = extent > 0.9 && whole instanceof HTMLTableElement && columnWidths(whole);
    return () => {
      if (outermost) marksOf(whole).extent = extent.toFixed(2);
      whole.toggleAttribute('data-long', extent > NEARLY_A_PAGE);
      if (widths) fixColumns(whole, widths);
    };
  });
  galley.classList.remove('measuring');
}

/** Measures all, and then makes the changes that the measuring asked for. */
function step<Item>(items: Item[], measure: (item: Item) => (() => void) | false | undefined) {
  for (const change of items.map(measure)) if (change) change();
}

/**
 * Tries each table at a quarter, a third and half of its room. A long one is folded at the first
 * that suits it. Of the rest it is noted whether they could be, and whether they need only half.
 */
function foldNarrow(tables: Table[], pageHeight: number): void {
  const heights = new Map(tables.map((table) => [table, heightOf(table)]));
  const inColumn = (table: Table) => table.closest('.chapter.columns > :not(.spanning)') !== null;
  const rowsIn = (table: Table) => table.tBodies[0]?.rows.length ?? 0;
  const noteWidths = (table: Table, widths: number[] = []) => {
    if (rowsIn(table) < 2 * FEWEST_ROWS || widths.length === 0 || widths.length > 5) return;
    marksOf(table).partsWidths = widths.slice(0, -1).join(' ');
  };

  // Across two columns, each half would be as wide as the whole is now.
  step(tables.filter(inColumn), (table) => {
    const widths = columnWidths(table);
    return () => noteWidths(table, widths);
  });
  for (let parts = MOST_PARTS; parts > 1; parts--) {
    const isLong = (table: Table) =>
      rowsIn(table) >= Math.max(FOLD_FROM_ROWS, parts * (FEWEST_ROWS + 2) - 1);
    const tried = tables.filter((table) => table.isConnected && (parts === 2 || isLong(table)));
    step(tried, (table) => {
      const width = (roomFor(table) + FOLD_GAP) / parts - FOLD_GAP;
      return () => (table.style.width = `${width}px`);
    });
    step(tried, (table) => {
      const fits = (table.getClientRects()[0]?.width ?? 0) <= parseFloat(table.style.width) + 1;
      const whole = heights.get(table) ?? 0;
      const height = heightOf(table);
      const growth = height / whole;
      const savesPage = parts === 2 && whole > pageHeight && height / 2 < pageHeight * 0.9;
      const widths = columnWidths(table);
      return () => {
        table.style.width = '';
        // A table of many columns is hard to read once its cells turn over.
        if (!fits || !widths || (widths.length > 3 && growth > 1.15)) return;
        if (isLong(table) && (growth <= foldGrowth(parts) || savesPage)) {
          fixColumns(table, [...widths.slice(0, -1), undefined]);
          foldTable(table, parts);
        } else if (parts === 2 && !inColumn(table)) {
          if (growth < 1.5) noteWidths(table, widths);
          if (table.closest('.columns')) return;
          marksOf(table).halfExtent = (height / pageHeight).toFixed(2);
          table.classList.toggle('narrow', growth < 1.05 && widths.length <= 3);
        }
      };
    });
  }
}

/** Among many columns, the space between them may be all that makes cells turn over. */
function narrowGutters(tables: Table[]): void {
  const heights = tables.map(heightOf);
  for (const table of tables) table.classList.add('snug');
  const vain = tables.filter((table, at) => heightOf(table) > (heights[at] ?? 0) * WORTH_BALANCING);
  for (const table of vain) table.classList.remove('snug');
}

/**
 * The browser gives a column of names the width of its longest, and the prose beside it turns over
 * the more. This tries giving the wordiest column more of the room, and keeps what is shallowest.
 */
function balanceColumns(tables: Table[]): void {
  const tried = tables.flatMap((table) => {
    const widths = columnWidths(table) ?? [];
    const widest = Math.max(...widths);
    const cell = [...table.rows].find(({ cells }) => cells.length === widths.length)?.cells[
      widths.indexOf(widest)
    ];
    const whole = widths.reduce((total, width) => total + width, 0);
    if (!cell || cell.style.width || widest < whole * 0.4 || table.rows.length < 6) return [];
    return {
      table,
      cell,
      widest,
      spare: whole - widest,
      best: { width: '', height: heightOf(table) * WORTH_BALANCING },
    };
  });
  for (const share of [0.12, 0.24, 0.36]) {
    for (const { cell, widest, spare } of tried)
      cell.style.width = `${((widest + spare * share) / (widest + spare)) * 100}%`;
    for (const one of tried) {
      const height = heightOf(one.table);
      if (height < one.best.height) one.best = { width: one.cell.style.width, height };
    }
  }
  // As fixed columns, since the cell's row will be on one page only.
  for (const { cell, best } of tried) cell.style.width = best.width;
  step(tried, ({ table, cell, best }) => {
    const widths = best.width ? columnWidths(table) : undefined;
    return (
      widths &&
      (() => {
        cell.style.width = '';
        fixColumns(table, widths.with(cell.cellIndex, 0));
      })
    );
  });
}

/** In columns it may lie in two pieces. */
const heightOf = (element: Element) =>
  [...element.getClientRects()].reduce((total, { height }) => total + height, 0);

/** Sets a block across its columns, with the headings and the line that introduce it. */
function span(block: Element | null): void {
  block?.classList.add('spanning');
  const above = block?.previousElementSibling;
  if (above?.matches(LEADING)) span(above);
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
  !table.tFoot &&
  !table.matches('.tight, :has(table, img, .blank)') &&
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

function measureRows(table: Table, pageHeight: number): () => void {
  const head = table.tHead?.offsetHeight ?? 0;
  const repeats = head < pageHeight / 4;
  // A row must fit under the header, and perhaps under a heading too.
  const tall = [...table.rows].filter((row) => row.offsetHeight > pageHeight * 0.85 - head);
  return () => {
    table.tHead?.toggleAttribute('data-repeats', repeats);
    tall.forEach((row) => row.toggleAttribute('data-long'));
    table.rows[table.rows.length - 1]?.setAttribute('data-last', '');
  };
}
