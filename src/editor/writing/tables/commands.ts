import type { EditorState, Line, StateCommand } from '@codemirror/state';
import { EditorView, type KeyBinding } from '@codemirror/view';
import { fill } from '../../ui/translation.ts';
import { nodeAt } from '../text/language.ts';
import { slotAtCursor, slotBetween } from '../text/paragraph.ts';
import { words } from '../words.ts';
import {
  type CellPlace,
  cellsOf,
  type Grid,
  readGrid,
  withCells,
  withColumn,
  withoutColumn,
  withRow,
  writeGrid,
} from './grid.ts';
import { hasKeys, inStep, numbered } from './numbering.ts';

export interface TableAtCursor extends CellPlace {
  grid: Grid;
  from: number;
  to: number;
}

const DASHES = /^[\s>]*\|?(\s*:?-+:?\s*\|)*\s*:?-+:?\s*\|?\s*$/;

/** The lines of the table at a position. They are found in the text, since the parser may lag behind it. */
export function tableLines(state: EditorState, at: number): Line[] {
  const { doc } = state;
  const hasBars = (n: number) => n >= 1 && n <= doc.lines && doc.line(n).text.includes('|');
  const { number } = doc.lineAt(at);
  if (!hasBars(number) || nodeAt(state, at, /^(FencedCode|CodeBlock|Frontmatter)$/)) return [];
  let [first, last] = [number, number];
  while (hasBars(first - 1)) first--;
  while (hasBars(last + 1)) last++;
  const lines = Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index));
  const [head, dashes] = lines;
  const isTable =
    head &&
    dashes &&
    DASHES.test(dashes.text) &&
    cellsOf(head.text).length === cellsOf(dashes.text).length;
  return isTable ? lines : [];
}

export function tableAtCursor(state: EditorState): TableAtCursor | undefined {
  const { head } = state.selection.main;
  const found = tableLines(state, head);
  const [[first], lines] = [found, found.map(({ text }) => text)];
  // Padding would undo merged cells.
  if (!first || lines.some((text) => /(?<!\\)\|\||\^\|/.test(text))) return undefined;
  const line = state.doc.lineAt(head);
  const index = line.number - first.number;
  const grid = readGrid(lines);
  const column = cellsOf(line.text).findIndex(({ end }) => head - line.from <= end);
  return {
    grid,
    from: first.from,
    to: first.from + lines.join('\n').length,
    row: Math.max(0, index - 1),
    column: column < 0 ? Math.min(cellsOf(line.text).length, grid.align.length - 1) : column,
  };
}

/** Where a cell's words are, within the text of its table. */
function locate(lines: string[], { row, column }: CellPlace) {
  const index = row === 0 ? 0 : row + 1;
  const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
  const { from = 0, to = 0 } = cellsOf(lines[index] ?? '')[column] ?? {};
  return { anchor: start + from, head: start + to };
}

type Target = Parameters<StateCommand>[0];

/** Writes a table out tidily, with one of its cells selected. */
export function placeGrid(
  { state, dispatch }: Target,
  slot: { from: number; to: number; before?: string; after?: string },
  grid: Grid,
  place: CellPlace,
): true {
  const { from, to, before = '', after = '' } = slot;
  const lines = writeGrid(grid);
  const row = Math.min(place.row, grid.rows.length - 1);
  const column = Math.min(place.column, (grid.rows[row]?.length ?? 1) - 1);
  const { anchor, head } = locate(lines, { row, column });
  const [start, insert] = [from + before.length, before + lines.join('\n') + after];
  const heading = grid.rows[0]?.[column] || column + 1;
  const said = fill(row === 0 ? words.inHeader : words.inCell, { row, column: heading });
  dispatch(
    state.update({
      changes: insert === state.sliceDoc(from, to) ? [] : { from, to, insert },
      selection: { anchor: start + anchor, head: start + head },
      effects: EditorView.announce.of(said),
      scrollIntoView: true,
      userEvent: 'input.table',
    }),
  );
  return true;
}

/** A command that changes the table at the cursor, and says where the cursor goes. */
const inTable =
  (change: (table: TableAtCursor) => ({ grid: Grid } & Partial<CellPlace>) | false): StateCommand =>
  (target) => {
    const table = tableAtCursor(target.state);
    const next = table && change(table);
    return next ? placeGrid(target, table, next.grid, { ...table, ...next }) : false;
  };

/** The cursor starts in its first cell that is left to fill. */
function addRowAt(grid: Grid, row: number) {
  const grown = inStep(grid, withRow(grid, row));
  return { grid: grown, row, column: grown.rows[row]?.[0] ? 1 : 0 };
}

export const addRow = inTable(({ grid, row }) => addRowAt(grid, row + 1));
export const addRowAbove = inTable(({ grid, row }) => row > 0 && addRowAt(grid, row));

const withoutRow = (grid: Grid, row: number) =>
  inStep(grid, { ...grid, rows: grid.rows.toSpliced(row, 1) });
export const deleteRow = inTable(({ grid, row }) => row > 0 && { grid: withoutRow(grid, row) });

export const addColumn = (side: 0 | 1) =>
  inTable(({ grid, column }) => ({
    grid: withColumn(grid, column + side),
    row: 0,
    column: column + side,
  }));
export const deleteColumn = inTable(
  ({ grid, column }) => grid.align.length > 1 && { grid: withoutColumn(grid, column) },
);

/** A result moves, and the keys stay in their order. */
export const moveRow = (by: -1 | 1) =>
  inTable(({ grid, row }) => {
    const [here, there] = [grid.rows[row], grid.rows[row + by]];
    if (!here || !there || row === 0 || row + by === 0) return { grid };
    const kept = Number(hasKeys(grid));
    const swap = (keys: string[], results: string[]) => [
      ...keys.slice(0, kept),
      ...results.slice(kept),
    ];
    const rows = grid.rows.with(row, swap(here, there)).with(row + by, swap(there, here));
    return { grid: { ...grid, rows }, row: row + by };
  });

export const numberFor = (dice: string) =>
  inTable(({ grid, column }) => {
    const keyed = numbered(grid, dice);
    return { grid: keyed, column: column + keyed.align.length - grid.align.length };
  });

/** Pasted cells go in from the cursor. Unless they bring keys, the numbering keeps up. */
export const fillCells = (cells: string[][]) =>
  inTable((table) => {
    const grid = withCells(table.grid, table, cells);
    return { grid: table.column > 0 ? inStep(table.grid, grid) : grid };
  });

export const insertTable =
  (grid: Grid, place: CellPlace): StateCommand =>
  (target) =>
    placeGrid(target, slotAtCursor(target.state), grid, place);

const isUnfilled = (grid: Grid, row: number) =>
  row > 0 &&
  (grid.rows[row] ?? [])
    .slice(Number(hasKeys(grid) && grid.align.length > 1))
    .every((text) => !text);

/** Goes on below the table, dropping an empty last row. So Tab and Enter never hold the cursor for good. */
const leaveFromEmptyRow: StateCommand = ({ state, dispatch }) => {
  const table = tableAtCursor(state);
  if (!table || table.row < table.grid.rows.length - 1 || !isUnfilled(table.grid, table.row))
    return false;
  // Blank rows above it are still to be filled, and so is this one.
  const isKept = table.row === 1 || isUnfilled(table.grid, table.row - 1);
  const text = `${writeGrid(isKept ? table.grid : withoutRow(table.grid, table.row)).join('\n')}\n\n`;
  const { after } = slotBetween(state, table.from, table.to);
  const isLast = !state.sliceDoc(table.to).trim();
  dispatch(
    state.update({
      changes: isLast
        ? { from: table.from, to: state.doc.length, insert: text }
        : { from: table.from, to: table.to, insert: text + after },
      selection: { anchor: table.from + text.length },
      effects: EditorView.announce.of(words.leftTable),
      scrollIntoView: true,
      userEvent: 'input.table',
    }),
  );
  return true;
};

const isLastColumn = (state: EditorState) => {
  const table = tableAtCursor(state);
  return table !== undefined && table.column >= table.grid.align.length - 1;
};

const nextCell = inTable(({ grid, row, column }) => {
  if (column < grid.align.length - 1) return { grid, column: column + 1 };
  if (row === grid.rows.length - 1) return addRowAt(grid, row + 1);
  // The keys are seldom what is being written.
  return { grid, row: row + 1, column: Number(hasKeys(grid) && Boolean(grid.rows[row + 1]?.[0])) };
});

const previousCell = inTable(({ grid, row, column }) => {
  if (column > 0) return { grid, column: column - 1 };
  return row > 0 && { grid, row: row - 1, column: grid.align.length - 1 };
});

const cellBelow = inTable(({ grid, row }) =>
  row < grid.rows.length - 1 ? { grid, row: row + 1 } : addRowAt(grid, row + 1),
);

/** At either end of a row, Enter is still a new line, for those who type their own bars. */
function isWithinRow({ doc, selection: { main } }: EditorState): boolean {
  const line = doc.lineAt(main.head);
  return (
    /\|/.test(doc.sliceString(main.head, line.to)) &&
    /[^\s>]/.test(doc.sliceString(line.from, main.head))
  );
}

const breakInCell: StateCommand = ({ state, dispatch }) => {
  if (!tableAtCursor(state) || !isWithinRow(state)) return false;
  dispatch(state.update(state.replaceSelection('<br />'), { userEvent: 'input' }));
  return true;
};

export const tableKeys: KeyBinding[] = [
  {
    key: 'Tab',
    run: (view) => (isLastColumn(view.state) && leaveFromEmptyRow(view)) || nextCell(view),
    shift: previousCell,
  },
  {
    key: 'Enter',
    run: (view) => isWithinRow(view.state) && (leaveFromEmptyRow(view) || cellBelow(view)),
    shift: breakInCell,
  },
  { key: 'Mod-Enter', run: addRow },
  { key: 'Alt-ArrowUp', run: moveRow(-1) },
  { key: 'Alt-ArrowDown', run: moveRow(1) },
];
