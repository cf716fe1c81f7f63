import type { EditorState, StateCommand } from '@codemirror/state';
import { nodeAt } from './language.ts';

/** True where Enter was pressed once after a sentence, which Markdown takes for a space. */
export function isRunningOn(state: EditorState): boolean {
  const line = state.doc.lineAt(state.selection.main.head);
  const paragraph = nodeAt(state, line.from, /^Paragraph$/);
  if (!paragraph || paragraph.from >= line.from || paragraph.parent?.name !== 'Document')
    return false;
  return /[.!?…。]["”’)*_]*$/.test(state.doc.line(line.number - 1).text);
}

const endLineAbove =
  (insert: string): StateCommand =>
  ({ state, dispatch }) => {
    const { from } = state.doc.lineAt(state.selection.main.head);
    dispatch(state.update({ changes: { from: from - 1, insert }, userEvent: 'input.format' }));
    return true;
  };

export const startParagraph = endLineAbove('\n');
export const breakLine = endLineAbove('\\');
