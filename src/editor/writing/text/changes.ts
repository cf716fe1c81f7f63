import { diff } from '@codemirror/merge';
import { ChangeSet, type Text } from '@codemirror/state';
import type { Point } from '../../../model/messages.ts';

/** The small edits that turn one text into another, so that the cursor and marks keep their places. */
export const editsBetween = (before: string, after: string): ChangeSet =>
  ChangeSet.of(
    diff(before, after, { scanLimit: 2000, timeout: 50 }).map(({ fromA, toA, fromB, toB }) => ({
      from: fromA,
      to: toA,
      insert: after.slice(fromB, toB),
    })),
    before.length,
  );

/** The nearest position to a line and column. */
export function offsetOf(
  doc: Text,
  { line, column = 1 }: Pick<Point, 'line'> & { column?: number | undefined },
): number {
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return Math.min(from + column - 1, to);
}
