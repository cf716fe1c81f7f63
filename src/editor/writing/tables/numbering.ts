import { totalsOf } from '../../../tables/dice/fit.ts';
import { diceIn } from '../../../tables/dice/mentions.ts';
import { type Grid, withColumn } from './grid.ts';

const USUAL = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', '2d6', '3d6'];

/** The dice that can number so many rows. The first gives each row one face. */
export function diceFor(rows: number): string[] {
  const usual = USUAL.filter((dice) => totalsOf(dice).length >= rows);
  return [...new Set([`d${rows}`, ...usual, ...([12, 18, 36].includes(rows) ? ['d66'] : [])])];
}

/** Shares a die's totals between rows, as evenly as they go, with the wider keys in the middle. */
export function keysFor(dice: string, rows: number): string[] {
  const totals = totalsOf(dice);
  const [each, spare] = [Math.floor(totals.length / rows), totals.length % rows];
  const firstWide = Math.floor((rows - spare) / 2);
  let at = 0;
  return Array.from({ length: rows }, (_, row) => {
    const size = each + Number(row >= firstWide && row < firstWide + spare);
    const [low, high] = [totals[at], totals[(at += size) - 1]];
    return low === high ? `${low}` : `${low}–${high}`;
  });
}

const isKey = (text = '') => /^[\d\s,+*_–—-]*$/.test(text);
const dieIn = (head = '') => diceIn(head)[0];

/** True where the first column holds keys, and not results. */
export const hasKeys = ({ rows: [head, ...body] }: Grid): boolean =>
  body.every(([key]) => isKey(key)) &&
  (!head?.[0] ||
    dieIn(head[0]) !== undefined ||
    /^(#|roll|no\.?)$/i.test(head[0]) ||
    isCounted(body));

const isCounted = (body: string[][]) => body.every(([key], row) => key === `${row + 1}`);

/** The die that heads a table, if one does. */
export const dieOf = ({ rows }: Grid): string | undefined => dieIn(rows[0]?.[0])?.dice;

/** Keys the rows for a die, which it puts at their head. A table without keys gains a column. */
export function numbered(grid: Grid, dice: string): Grid {
  const { rows, ...rest } = hasKeys(grid) && grid.align.length > 1 ? grid : withColumn(grid, 0);
  const head = rows[0]?.[0] ?? '';
  const old = dieIn(head);
  const keys = [
    old ? head.slice(0, old.start) + dice + head.slice(old.end) : dice,
    ...keysFor(dice, rows.length - 1),
  ];
  return { ...rest, rows: rows.map((row, index) => row.with(0, keys[index] ?? '')) };
}

/**
 * Keeps a table that is numbered 1, 2, 3 in step once rows are added, moved or taken out. Its die
 * follows only if it had one face for each row: a d20 that is still being filled in stays a d20.
 */
export function inStep(before: Grid, after: Grid): Grid {
  const [, ...body] = before.rows;
  const count = after.rows.length - 1;
  if (body.length === 0 || before.align.length < 2 || !isCounted(body)) return after;
  if (count > 1 && dieOf(before)?.toLowerCase().replace(/^1/, '') === `d${body.length}`) {
    return numbered(
      { ...after, rows: after.rows.map((row, at) => (at ? row.with(0, '') : row)) },
      `d${count}`,
    );
  }
  return { ...after, rows: after.rows.map((row, at) => (at ? row.with(0, `${at}`) : row)) };
}
