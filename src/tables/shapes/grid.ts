import type { Element } from 'hast';
import { childrenNamed, wordsOf } from '../text.ts';

/** A cell. One that spans rows or columns is the same object in each place that it covers. */
export interface GridCell {
  text: string;
  /** Absent where a short row leaves a hole. */
  node?: Element;
  /** How many of the node's first characters are its key, and not in `text`. */
  skip?: number;
}

/** Rows, all of one length. */
export type Grid = GridCell[][];

/** Wider than any page, and narrow enough that `colspan="9999"` costs little. */
const MOST_COLUMNS = 200;

export function gridOf(table: Element): Grid {
  const rows = childrenNamed(table, /^(thead|tbody|tfoot|tr)$/).flatMap((part) =>
    part.tagName === 'tr' ? [part] : childrenNamed(part, /^tr$/),
  );
  const placed = rows.map((): (GridCell | undefined)[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const node of childrenNamed(row, /^t[dh]$/)) {
      while (placed[top]?.[left]) left++;
      const square = { text: wordsOf(node), node };
      const right = Math.min(left + span(node.properties.colSpan), MOST_COLUMNS);
      if (left >= MOST_COLUMNS) break;
      for (const line of placed.slice(top, top + span(node.properties.rowSpan))) {
        for (let column = left; column < right; column++) line[column] = square;
      }
      left = right;
    }
  });
  const length = placed.reduce((most, line) => Math.max(most, line.length), 0);
  return placed.map((line) => Array.from({ length }, (_, column) => line[column] ?? { text: '' }));
}

const span = (written: unknown) => Math.max(1, Math.floor(Number(written)) || 1);

export const transpose = (grid: Grid): Grid =>
  (grid[0] ?? []).map((_, column) => grid.map((row) => row[column] ?? { text: '' }));

/** A picture or a computed value has no text, but is something. */
export const isBlank = ({ text, node }: GridCell): boolean =>
  !text &&
  !node?.children.some(
    (child) =>
      child.type !== 'text' && !('tagName' in child && /^(br|p|span|strong)$/.test(child.tagName)),
  );
