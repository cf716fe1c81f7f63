import type { EditorState } from '@codemirror/state';
import { runsOn } from '../../state/lines.ts';
import { nodeAt } from './language.ts';

/** A stretch of the text to replace, and the blank lines that set what goes there apart. */
export interface Slot {
  from: number;
  to: number;
  before: string;
  after: string;
}

export function slotBetween({ doc }: EditorState, from: number, to: number): Slot {
  const [above, below] = [
    doc.sliceString(Math.max(0, from - 2), from),
    doc.sliceString(to, to + 2),
  ];
  const gap = (edge: string, breaks: RegExp) => '\n\n'.slice(breaks.exec(edge)?.[0].length);
  return {
    from,
    to,
    before: from === 0 ? '' : gap(above, /\n*$/),
    after: to === doc.length ? '\n' : gap(below, /^\n*/),
  };
}

/** Where something with lines of its own goes: at the cursor, but never within a paragraph or table. */
export function slotAtCursor(state: EditorState): Slot {
  const { doc } = state;
  const { head } = state.selection.main;
  const literal = nodeAt(state, head, /^(FencedCode|Frontmatter)$/);
  let line = doc.lineAt(literal && head < literal.to ? literal.to - 1 : head);
  if (!line.text.trim()) return slotBetween(state, line.from, line.to);
  while (!literal && line.number < doc.lines) {
    const next = doc.line(line.number + 1);
    if (!runsOn(line.text, next.text)) break;
    line = next;
  }
  return slotBetween(state, line.to, line.to);
}
