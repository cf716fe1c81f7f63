import type { Element, Nodes, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { findAll } from '../blocks/parts/elements.ts';
import { isBlank } from '../markdown/cut/index.ts';
import { reportSlip } from '../markdown/hidden/slips.ts';
import { lineOf } from '../markdown/report.ts';
import { eachElementWithin } from '../model/walk.ts';
import { diceIn } from '../tables/dice/mentions.ts';
import { type Grid, type GridCell, gridOf, transpose } from '../tables/shapes/grid.ts';
import type { Draft } from './drafts.ts';

export type IsHidden = (node: RootContent) => boolean;

export const holds = (node: Nodes, isHidden: IsHidden): boolean =>
  'children' in node && node.children.some((child) => isHidden(child) || holds(child, isHidden));

/** What a cell shows once its hidden parts are cut. A picture or a block counts as a word. */
export function shownIn(node: RootContent, isHidden: IsHidden): string {
  if (isHidden(node) || isBlank(node)) return '';
  if (!('children' in node)) return node.type === 'text' ? node.value : '…';
  const isWrapper = 'tagName' in node && /^(?!img|input|svg)[a-z]/.test(node.tagName);
  if (!isWrapper && node.children.length === 0) return '…';
  return node.children.map((child) => shownIn(child, isHidden)).join('');
}

const isKey = (text: string) => /^[<>≤≥]?=?\s*[-+]?\d[\d\s,.+–—-]*(or \p{L}+)?$/u.test(text);
const isDie = (text = '') => text.length < 20 && diceIn(text).length > 0;
const isHead = (cells: GridCell[]) => cells.every(({ node }) => node?.tagName !== 'td');
const isBold = ({ node, text }: GridCell) =>
  !text ||
  (node !== undefined &&
    findAll(node.children, /^(b|strong)$/)
      .map(toString)
      .join('') === text);

/** The rows and columns of a table's grid whose headings are hidden, and the cells in them. */
export function closedLines(grid: Grid, isHidden: IsHidden) {
  // A key heads no column: its roll needs a row all the same.
  const isGone = ({ node }: GridCell) =>
    node !== undefined &&
    !('dataKey' in node.properties) &&
    holds(node, isHidden) &&
    !shownIn(node, isHidden);

  // Under a title or a blank header, the labels are in the first row of the body.
  const top = Math.max(
    0,
    grid.findIndex((row) => !isHead(row)),
  );
  const [first = [], second = []] = grid.slice(top);
  const isUnlabelled = grid
    .slice(0, top)
    .every((row) => new Set(row.filter(({ text }) => text)).size < Math.min(2, row.length));
  const overKeys = !isKey(first[0]?.text ?? '') && isKey(second[0]?.text ?? '');
  const hasLabels =
    (isDie(first[0]?.text) && overKeys) ||
    (isUnlabelled && (overKeys || (first.every(isBold) && !second.every(isBold))));
  const heads = grid.every(isHead) ? grid : grid.slice(0, top + Number(hasLabels));

  const columns = new Set(
    heads.flatMap((row) => row.flatMap((cell, at) => (isGone(cell) ? at : []))),
  );
  const [corner, ...across] = heads.at(-1) ?? [];
  const isSideways = isDie(corner?.text) && across.every(({ text }) => isKey(text));
  const rows = new Set(
    grid.flatMap(([label], at) =>
      at >= heads.length &&
      label &&
      isGone(label) &&
      (label.node?.tagName === 'th' || (isSideways && !isKey(label.text)))
        ? at
        : [],
    ),
  );
  const isOpen = (row: number, column: number) => !rows.has(row) && !columns.has(column);
  const open = new Set(
    grid.flatMap((cells, row) => cells.filter((_, column) => isOpen(row, column))),
  );
  const cells = new Set(grid.flat().flatMap((cell) => (open.has(cell) ? [] : (cell.node ?? []))));

  // With no header at all, a secret in the first row may be one cell or a column's label.
  const doubt =
    isUnlabelled && !hasLabels && !isKey(first[0]?.text ?? '') && !first.every(isGone)
      ? transpose(grid.slice(top)).find(
          ([cell, ...below]) =>
            cell && isGone(cell) && below.some(({ node }) => node && shownIn(node, isHidden)),
        )?.[0]
      : undefined;
  return {
    columns,
    rows,
    cells,
    headRows: heads.length,
    doubt: rows.has(top) ? undefined : doubt?.node,
  };
}

const tagOf = (node: Nodes) => ('tagName' in node ? node.tagName : '');

/**
 * A map reads its first three columns by their place, so those are emptied rather than closed up. A
 * hex goes with its number, and a way with either end. Amends `columns` and `rows`, and gives the cells to empty.
 */
function emptiedOnMap(
  map: string,
  lines: { grid: Grid; headRows: number; columns: Set<number>; rows: Set<number> },
  isHidden: IsHidden,
): GridCell[] {
  const { grid, headRows, columns, rows } = lines;
  const placed = [0, 1, 2].filter((column) => columns.delete(column));
  // An icon alone names nothing.
  const isWordless = (node: RootContent) => isHidden(node) || tagOf(node) === 'Icon';
  return grid.flatMap((cells, at) => {
    const closed = cells.filter((_, column) => placed.includes(column));
    if (at < headRows) return closed;
    const gone = cells
      .slice(0, map === 'HexMap' ? 1 : 2)
      .filter(
        ({ node }, column) =>
          placed.includes(column) || (node && holds(node, isHidden) && !shownIn(node, isWordless)),
      );
    if (gone.length > 0 && map === 'HexMap') rows.add(at);
    return gone.length > 0 ? [...closed, ...gone, ...cells.slice(2)] : closed;
  });
}

/**
 * Lays each table out again without its hidden columns, and without the rows that held only hidden
 * words. Gives the cells and rows that are then to be cut.
 */
export function dropFromTables({ tree, file }: Draft, isHidden: IsHidden): Set<Nodes> {
  const dropped = new Set<Nodes>();
  eachElementWithin(tree, (table, ancestors) => {
    if (table.tagName !== 'table' || !holds(table, isHidden)) return;
    const grid = gridOf(table);
    const { columns, rows, headRows, doubt } = closedLines(grid, isHidden);
    const trs = findAll(table.children, /^tr$/);
    const stop = (place: Element | undefined, reason: string) =>
      reportSlip(file, place?.position ? place : table, reason);
    if (doubt)
      stop(
        doubt,
        'This table has no header, so this secret may be one cell or the label of a column. Give the table a header.',
      );

    const last = (grid[0]?.length ?? 0) - 1;
    for (const [at, cells] of grid.entries()) {
      const tr = trs[at];
      if (columns.size > 0 && !columns.has(last) && file.data.longRows?.includes(lineOf(tr)))
        stop(
          tr,
          'This row has more cells than its header, so which of them is in the secret column is in doubt. Write a plain bar as `\\|`.',
        );
      const runsOut = (cell: GridCell, column: number) =>
        columns.has(cells.indexOf(cell)) &&
        !columns.has(column) &&
        cell.node &&
        shownIn(cell.node, isHidden);
      if (at >= headRows && cells.some(runsOut))
        stop(
          tr,
          'A cell here starts in a secret column and runs into a public one. Divide it in two.',
        );

      const open = cells.filter((_, column) => !columns.has(column));
      const isBare = ({ node, text }: GridCell, column: number) =>
        !node || !shownIn(node, isHidden) || (column === 0 && isKey(text));
      const lost = cells.some(
        ({ node }, column) =>
          node && (columns.has(column) ? toString(node).trim() : holds(node, isHidden)),
      );
      if (open.length === 0 || (at >= headRows && lost && open.every(isBare))) rows.add(at);
    }
    const holder = ancestors.findLast((outer) => /^(table|HexMap|PointMap)$/.test(tagOf(outer)));
    if (holder && tagOf(holder) !== 'table') {
      const lines = { grid, headRows, columns, rows };
      for (const cell of emptiedOnMap(tagOf(holder), lines, isHidden))
        for (const child of cell.node?.children ?? []) dropped.add(child);
    }
    if (rows.size + columns.size === 0) return;

    const left = grid.map((cells, at) =>
      rows.has(at) ? [] : cells.filter((_, column) => !columns.has(column)),
    );
    const placed = new Set<Nodes>();
    const own = trs.map((tr) => findAll(tr.children, /^t[dh]$/));
    for (const [at, tr] of trs.entries()) {
      tr.children = [];
      for (const cell of left[at] ?? []) {
        if (!cell.node || placed.has(cell.node)) continue;
        placed.add(cell.node);
        tr.children.push(cell.node);
        const { properties } = cell.node;
        const count = (all: unknown[]) => (all.length > 1 ? all.length : undefined);
        properties.colSpan &&= count(left[at]?.filter((each) => each === cell) ?? []);
        properties.rowSpan &&= count(left.filter((cells) => cells.includes(cell)));
      }
    }
    // What goes is put back for the cut to find, with its notes and ids.
    for (const [at, tr] of trs.entries()) {
      const gone = own[at]?.filter((cell) => !placed.has(cell)) ?? [];
      tr.children.push(...gone);
      for (const node of rows.has(at) ? [tr] : gone) dropped.add(node);
    }
  });
  return dropped;
}
