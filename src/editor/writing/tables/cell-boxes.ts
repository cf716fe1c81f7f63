import { syntaxTree } from '@codemirror/language';
import { EditorSelection, EditorState, type Range } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import { decorating, linesBetween } from '../text/appearance.ts';
import { nodeAt } from '../text/language.ts';
import { cellsOf, widthOf } from './grid.ts';

/** In characters: a column that never wraps, all such columns together, and a bar with its spaces. */
const [SHORT, ALL_SHORT, BAR] = [10, 36, 3];
/** The rows that decide the widths of a long table. */
const MEASURED = 120;

/** Each column's width in CSS. Short ones get all that they need, and the rest share what is left. */
function widthsOf(lines: string[]): string[] {
  const rows = lines.toSpliced(1, 1).map((line) => cellsOf(line).map(({ text }) => widthOf(text)));
  const needs = (rows[0] ?? []).map(
    (_, column) => Math.max(2, ...rows.map((row) => row[column] ?? 0)) + BAR,
  );
  const sum = (values: number[]) => values.reduce((all, each) => all + each, 0);
  const short = sum(needs.filter((need) => need <= SHORT + BAR));
  const isFixed = (need: number) => need <= SHORT + BAR && short <= ALL_SHORT;
  const taken = sum(needs.filter(isFixed)) + 2 + (lines[0]?.search(/[^\s>]/) ?? 0);
  // By the root, so that one long cell doesn't squeeze its neighbours to nothing.
  const shares = needs.map((need) => (isFixed(need) ? 0 : Math.sqrt(need)));
  return needs.map((need, column) => {
    const share = ((shares[column] ?? 0) / sum(shares)).toFixed(3);
    return isFixed(need) ? `${need}ch` : `min(${need}ch, (100% - ${taken}ch) * ${share})`;
  });
}

/** Boxes each cell, with the bar before it, so that columns line up and long cells wrap within them. */
const boxes = decorating(
  (state, from, to) => {
    const ranges: Range<Decoration>[] = [];
    syntaxTree(state).iterate({
      from,
      to,
      enter(node) {
        if (node.name !== 'Table') return node.name !== 'Paragraph';
        const lines = linesBetween(state, node.from, node.to).take(MEASURED).toArray();
        const widths = widthsOf(lines.map(({ text }) => text));
        for (const line of linesBetween(state, Math.max(from, node.from), Math.min(to, node.to))) {
          if (!line.text.includes('|')) continue;
          const isDashes = line.number === lines[1]?.number;
          ranges.push(
            Decoration.line({ class: isDashes ? 'line-row line-dashes' : 'line-row' }).range(
              line.from,
            ),
          );
          let start = line.text.search(/[^\s>]/);
          for (const [column, { end }] of cellsOf(line.text).slice(0, widths.length).entries()) {
            const box = Decoration.mark({
              class: 'cell',
              attributes: { style: `width: ${widths[column]}` },
              inclusiveEnd: true,
            });
            if (end > start) ranges.push(box.range(line.from + start, line.from + end));
            start = end;
          }
        }
        return false;
      },
    });
    return ranges;
  },
  { facet: EditorView.outerDecorations },
);

/** A click or a move into the blank part of a cell puts the cursor by its words, and not among its padding. */
const landByWords = EditorState.transactionFilter.of((transaction) => {
  const {
    startState,
    newSelection: { main },
  } = transaction;
  if (!transaction.isUserEvent('select') || !main.empty || transaction.docChanged)
    return transaction;
  const line = startState.doc.lineAt(main.head);
  const isAlongLine =
    line.number === startState.doc.lineAt(startState.selection.main.head).number &&
    !transaction.isUserEvent('select.pointer');
  if (isAlongLine || !nodeAt(startState, main.head, /^Table$/)) return transaction;
  const at = main.head - line.from;
  const cell = cellsOf(line.text).find(({ end }) => at <= end);
  if (!cell || at === 0) return transaction;
  const selection = EditorSelection.cursor(
    line.from + Math.max(cell.from, Math.min(at, cell.to)),
    main.assoc,
    undefined,
    main.goalColumn,
  );
  return [transaction, { selection }];
});

export const cellBoxes = [boxes, landByWords];
