import type { TableRoll } from '../../../engine/model.ts';
import { phrasesOf, textOf } from '../../../engine/sentence.ts';
import type { Blank } from '../../../model/blanks.ts';
import { labelKey } from '../../../model/matching.ts';
import type { Value } from './format.ts';

/** What follows each bold label of a generator's result, as far as the next or the line's end. */
export function labelledIn(result: TableRoll): Map<string, string[]> {
  const labelled: { label: string; text: string }[] = [];
  let open: (typeof labelled)[number] | undefined;
  for (const phrase of result.cells.flatMap(({ parts }) => phrasesOf(parts))) {
    const part = phrase.rolled?.part;
    if (part?.type === 'text' && part.marks?.includes('strong') && part.text.trim()) {
      labelled.push((open = { label: labelKey(part.text), text: '' }));
    } else if (open) {
      // A roll may give several lines of its own.
      const [line = '', ...later] =
        part?.type === 'text' ? part.text.split('\n') : [textOf(phrase)];
      open.text += part?.type === 'text' && later.length === 0 ? textOf(phrase) : line;
      if (later.length > 0) open = undefined;
    }
  }
  const trimmed = ({ text }: { text: string }) => text.replace(/^[\s:–—]+|[\s,;·|]+$/g, '');
  return new Map(
    [...Map.groupBy(labelled, ({ label }) => label)].map(([label, all]) => [
      label,
      all.map(trimmed),
    ]),
  );
}

/** How a sheet's blank takes a generator's words. */
export interface Wish {
  blank: Blank;
  /** The label that it is filled from: its own, or that of the stat box, slots or choice that it is in. */
  source: string;
  /** One of some numbered slots. */
  slot?: { at: number; count: number };
  /** A move or other item of a list, which is ticked if the words name it. */
  isItem?: boolean;
}

const itemsIn = (texts: string[]) =>
  texts
    .flatMap((text) => text.split(/\s*(?:[;\n]|,(?!\d))(?![^(]*\))\s*(?:• |and )?/))
    .map((item) => item.replace(/\.$/, ''))
    .filter(Boolean);

export function valueFor(
  { blank, source, slot, isItem }: Wish,
  labelled: Map<string, string[]>,
): Value | undefined {
  if (isItem) {
    const said = [...labelled.values()].flat();
    return [...said, ...itemsIn(said)].some((words) => labelKey(words) === labelKey(blank.label))
      ? [0]
      : undefined;
  }
  const texts = labelled.get(labelKey(source));
  if (!texts) return undefined;
  // The last slot takes whatever the others have no room for.
  if (slot)
    return (
      itemsIn(texts)
        .slice(slot.at, slot.at + 1 < slot.count ? slot.at + 1 : undefined)
        .join(', ')
        .replace(/^./, (first) => first.toUpperCase()) || undefined
    );
  if (blank.holds === 'text') return texts.join(', ').replace(/^([+-]?\d+)\.$/, '$1');
  const count = parseInt(texts.join());
  if (!(count >= 0)) return undefined;
  const most = Math.min(count, parseInt(blank.clues.size));
  if (blank.holds === 'count') return [most];
  return blank.holds === 'ticks' ? [...Array(most).keys()] : undefined;
}
