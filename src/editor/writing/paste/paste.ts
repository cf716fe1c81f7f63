import { isolateHistory } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { announce } from '../../ui/notices.tsx';
import { fillCells, type TableAtCursor, tableAtCursor } from '../tables/commands.ts';
import { asCell, writeGrid } from '../tables/grid.ts';
import { fileOf } from '../text/open-file.ts';
import { LITERAL, nodeAt } from '../text/language.ts';
import { slotBetween } from '../text/paragraph.ts';
import { words } from '../words.ts';
import { cellsIn, tableOf } from './cells.ts';
import { hasRichText } from './is-rich.ts';

const loadRichText = () => import('./rich-text.ts');

function paste({ clipboardData }: ClipboardEvent, view: EditorView): boolean {
  const { state } = view;
  const [plain = '', html = ''] = ['text/plain', 'text/html'].map((type) =>
    clipboardData?.getData(type).replace(/\r\n?/g, '\n'),
  );
  if (!plain || state.readOnly || nodeAt(state, state.selection.main.from, LITERAL)) return false;

  const cells = cellsIn(plain);
  const { from, to } = state.selection.main;
  const table = /[|\n]/.test(state.sliceDoc(from, to)) ? undefined : tableAtCursor(state);
  if (table && !/^\s*\|/.test(plain)) return pasteInTable(view, table, plain, cells);

  const isRich = hasRichText(clipboardData);
  const isTable = cells && cells.length > 1;
  if (!isRich && !isTable) return false;
  // The plain text goes in first, so that one Undo gives it, and it is there if the rest can't load.
  view.dispatch(state.replaceSelection(plain), { userEvent: 'input.paste', scrollIntoView: true });
  // In a callout, its lines have gained a mark.
  const end = view.state.selection.main.head;
  const pasted = { from, to: end, plain: view.state.sliceDoc(from, end), file: fileOf(state).file };
  if (isTable && !/<(a|b|i|strong|em|h\d)\b|(col|row)span="?[2-9]/i.test(html)) {
    convert(view, pasted, writeGrid(tableOf(cells)).join('\n'));
  } else {
    void loadRichText().then(({ markdownFrom }) =>
      convert(view, pasted, markdownFrom(html, fileOf(state))),
    );
  }
  return true;
}

/** Cells go over those from the cursor on. Plain lines do so only where nothing would be lost. */
function pasteInTable(
  view: EditorView,
  { grid, row, column }: TableAtCursor,
  plain: string,
  cells: string[][] | undefined,
): boolean {
  const lines = plain.split('\n').filter((line) => line.trim());
  const isFree = lines.length > 1 && lines.every((_, index) => !grid.rows[row + index]?.[column]);
  if (cells ?? isFree) return fillCells(cells ?? lines.map((line) => [asCell(line)]))(view);
  const oneLine = lines.join(' ').replace(/(?<!\\)\|/g, '\\|');
  view.dispatch(view.state.replaceSelection(oneLine), { userEvent: 'input.paste' });
  return true;
}

function convert(
  view: EditorView,
  pasted: { from: number; to: number; plain: string; file: string },
  markdown: string,
): void {
  const { state } = view;
  const { from, to, plain, file } = pasted;
  if (!markdown || fileOf(state).file !== file || state.sliceDoc(from, to) !== plain) return;
  const isBlocks = /\n|^(#+|-|\d+\.|>) /.test(markdown);
  const { before, after } = isBlocks
    ? slotBetween(state, from, to)
    : { before: /^ */.exec(plain)?.[0] ?? '', after: / *$/.exec(plain)?.[0] ?? '' };
  const insert = before + markdown + after;
  if (insert === plain) return;
  view.dispatch({
    changes: { from, to, insert },
    selection: state.selection.main.head === to ? { anchor: from + insert.length } : undefined,
    annotations: isolateHistory.of('full'),
    userEvent: 'input.paste',
    scrollIntoView: true,
  });
  announce(words.pastedAsMarkdown);
}

/** Rich text is pasted as Markdown, and a spreadsheet's cells as a table. */
export const pasting = EditorView.domEventHandlers({
  paste(event, view) {
    // Word and Excel also offer a picture of what was copied, which the frame would add to the book.
    if (event.clipboardData?.getData('text/plain') && event.clipboardData.getData('text/html'))
      event.stopPropagation();
    return paste(event, view);
  },
  // A paste that follows will seldom have to wait.
  blur: () => void loadRichText().catch(() => undefined),
});
