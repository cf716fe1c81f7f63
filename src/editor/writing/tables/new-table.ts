import type { EditorView } from '@codemirror/view';
import type { MenuAction } from '../../ui/menu.tsx';
import { count, fill } from '../../ui/translation.ts';
import { totalsOf } from '../../../tables/dice/fit.ts';
import { slotBetween } from '../text/paragraph.ts';
import { words } from '../words.ts';
import { insertTable, placeGrid } from './commands.ts';
import { asCell, gridOf } from './grid.ts';
import { numbered } from './numbering.ts';

const blankRows = (length: number, width: number) =>
  Array.from({ length }, () => Array<string>(width).fill(''));

/** A d100 starts in tens. */
const rowsFor = (dice: string) => (dice === 'd100' ? 10 : totalsOf(dice).length);

function insert(view: EditorView, ...table: Parameters<typeof insertTable>): void {
  insertTable(...table)(view);
  view.focus();
}

/** A table for a die, with its heading selected and its results to fill in. */
export function insertDiceTable(view: EditorView, dice: string): void {
  const rows = rowsFor(dice);
  insert(view, numbered(gridOf([[words.result], ...blankRows(rows, 1)]), dice), {
    row: 0,
    column: 1,
  });
}

export function insertPlainTable(view: EditorView): void {
  insert(view, gridOf([[words.thing, words.notes], ...blankRows(2, 2)]), { row: 0, column: 0 });
}

/** The selected lines, as results, if there are several and none is part of a table or a block. */
function selectedResults({ state }: EditorView) {
  const { from, to } = state.selection.main;
  const stretch = {
    from: state.doc.lineAt(from).from,
    to: state.doc.lineAt(Math.max(from, to - 1)).to,
  };
  const lines = state
    .sliceDoc(stretch.from, stretch.to)
    .split('\n')
    .filter((line) => line.trim());
  if (lines.length < 2 || lines.some((line) => /^\s*([|#<>]|::|%%|---|\+\+\+)/.test(line)))
    return undefined;
  return {
    ...stretch,
    rows: lines.map((line) => [asCell(line.replace(/^\s*([-*+•]|\d+[.)])\s+/, ''))]),
  };
}

export function newTableActions(view: EditorView): MenuAction[] {
  const selected = selectedResults(view);
  const fromLines = selected && {
    label: words.tableFromLines,
    hint: `d${selected.rows.length}`,
    run() {
      const grid = numbered(gridOf([[words.result], ...selected.rows]), `d${selected.rows.length}`);
      placeGrid(view, slotBetween(view.state, selected.from, selected.to), grid, {
        row: 0,
        column: 1,
      });
      view.focus();
    },
  };
  return [
    ...(fromLines ? [fromLines] : []),
    ...['d4', 'd6', 'd8', 'd10', 'd12', 'd20', '2d6', 'd66', 'd100'].map((dice) => ({
      label: fill(words.diceTable, { dice }),
      keys: count(words.rows, rowsFor(dice)),
      run: () => insertDiceTable(view, dice),
    })),
    { label: words.plainTable, run: () => insertPlainTable(view) },
  ];
}
