import type { Goal } from '../break/faults.ts';
import { type Flow, selfOrWithin, sum } from '../flow.ts';
import { marksOf } from '../marks.ts';
import { comfortOf } from './quotas.ts';
import { LOOSER, TIGHTER, USUAL } from '../break/spacing.ts';

/** How many pages each block took when it was last set, by its `data-number`. */
export type Lengths = Map<string, number>;

/** The most that a page runs short to help fill a quota, in lines. */
const SHORTEST = 3;

export const blockNumbers = (block: HTMLElement): string[] =>
  selfOrWithin(block, '[data-number]').map((one) => marksOf(one).number ?? '');

/** In pages. */
export const lengthOf = (flow: Flow, lengths: Lengths): number =>
  sum(flow, (block) => {
    const whole = sum(blockNumbers(block), (number) => lengths.get(number) ?? 0);
    return whole * Number(marksOf(block).share ?? 1);
  });

/**
 * The goal for the next page of a run that has `length` pages of matter left and must take `pages`.
 * It is worked out afresh for each page, so that one page makes up for another. `doubt` is the share
 * by which the length may be wrong: no page is altered for less.
 */
export function steer(length: number, pages: number, lines: number, doubt = 0): Goal {
  const last = pages <= 1 ? pages === 1 : pages === 2 ? false : undefined;
  if (pages < 1) return { spacing: USUAL, short: 0 };
  const [least, most] = comfortOf(pages);
  const slack = doubt * Math.max(0, pages - 3);
  if (length > most + slack && pages > 1) {
    const usable = TIGHTER.slice(0, 3);
    const spacing = usable.find(({ holds }) => holds >= (length / most) * 1.015) ?? usable.at(-1);
    return { spacing: spacing ?? USUAL, short: 0, last };
  }
  if (length >= least - slack) return { spacing: USUAL, short: 0, last };
  // The last page takes what it is given, so the others do all the stretching.
  const holds = (length - (least - (pages - 1))) / (pages - 1);
  const spacing = LOOSER.slice(0, 3).findLast((one) => one.holds >= holds) ?? USUAL;
  const short = Math.min(SHORTEST, Math.ceil((1 - holds / spacing.holds) * lines));
  return { spacing, short: Math.max(short, 0), last };
}
