import { type ChangeSpec, EditorState } from '@codemirror/state';
import { calloutAt } from './language.ts';

/**
 * Lines that are pasted or inserted in a callout get its `>`. Without it they would end the callout,
 * and the rest of a secret one would be public.
 */
export const stayInCallout = EditorState.transactionFilter.of((change) => {
  if (!change.isUserEvent('input')) return change;
  const marks: ChangeSpec[] = [];
  change.changes.iterChanges((from, to, start, _, inserted) => {
    const text = inserted.toString();
    // Enter alone is how an author leaves a callout.
    if (inserted.lines === 1 || !text.trim()) return;
    const callout = calloutAt(change.startState, from);
    if (!callout || from <= callout.from) return;
    const isLast = to >= callout.to;
    // The lines of a block that closes round the callout are not within it.
    if (isLast && change.isUserEvent('input.block')) return;
    for (const { index } of (isLast ? text.trimEnd() : text).matchAll(/\n/g)) {
      const line = start + index + 1;
      if (change.newDoc.sliceString(line, line + 1) !== '>')
        marks.push({ from: line, insert: '> ' });
    }
  });
  return marks.length > 0 ? [change, { changes: marks, sequential: true }] : change;
});
