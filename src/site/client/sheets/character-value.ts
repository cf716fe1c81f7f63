import { openStore } from '../../../browser/storage.ts';
import { currentOf, type Entry, format, NO_SHEETS } from './format.ts';

function numberIn({ blank, value }: Entry): number | undefined {
  // Ticks in boxes that the author has since taken off the track are kept, but don't count.
  if (blank?.holds === 'ticks' && value)
    return [...value].filter((box) => Number(box) < parseInt(blank.clues.size)).length;
  if (blank?.holds !== 'text' && blank?.holds !== 'count') return undefined;
  const typed = String(value ?? '')
    .normalize('NFKC')
    .replace(/[−–]/, '-');
  const [, sign = '', digits] = /^\s*([+-]?)\s*(\d+)(?![\p{L}\d]|[.,]\d)/u.exec(typed) ?? [];
  return digits === undefined ? undefined : Number(sign + digits);
}

/**
 * The number that the current character has under a label, on any page: what was typed, or how many
 * boxes are ticked. Undefined where there is no character, or no number there.
 */
export function characterValue(label: string): number | undefined {
  const { page } = document.documentElement.dataset;
  const entries = currentOf(openStore(format).read().value ?? NO_SHEETS)?.entries ?? [];
  return entries
    .filter(({ blank, gone }) => !gone && blank?.label.toLowerCase() === label.toLowerCase())
    .toSorted((a, b) => Number(b.page === page) - Number(a.page === page))
    .map(numberIn)
    .find((number) => number !== undefined);
}
