import type { Candidate } from '../candidates.ts';
import { fitOf, impliedDie, tidyDice } from '../dice/fit.ts';
import { isUnbroken, readKeys } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { wordsOf } from '../text.ts';
import type { Grid } from './grid.ts';
import { runsOf, type Entry, type Lookup } from './lookup.ts';

/** The header holds the results, and each row shares out the die among them in its own way. */
export function rangesInCells([head = [], ...rows]: Grid, candidate: Candidate): Lookup[] {
  const [corner, ...results] = head;
  if (results.length < 2 || !results.every(({ text }) => /\p{L}/u.test(text))) return [];
  const { node, lead, caption, section, roller } = candidate;

  const lookups: Lookup[] = [];
  for (const [name, ...cells] of rows) {
    const keys = readKeys(cells.map(({ text }) => text));
    if (cells.some(({ text }, at) => !keys[at] && /[\p{L}\d]/u.test(text))) return [];
    const entries = cells.flatMap((cell, at): Entry | [] => {
      const [key, result] = [keys[at], results[at]];
      return key && result
        ? { ...key, written: cell.text, keyCells: [cell], cells: [[result]] }
        : [];
    });
    if (entries.length === 0 || !isUnbroken(runsOf({ entries }))) return [];
    lookups.push({ label: name?.text ?? '', columns: [''], entries, unread: [], nodes: [node] });
  }
  if (!lookups.flatMap(runsOf).some(({ min, max }) => min !== max)) return [];

  const fits = (dice: string) => lookups.every((each) => fitOf(dice, runsOf(each)).exact);
  const words = [roller?.properties.dice, corner?.text, caption, lead, wordsOf(section.heading)];
  const named = diceIn(words.join(', ')).map(({ dice }) => tidyDice(dice));
  const dice = [...named, impliedDie(lookups[0]?.entries ?? []) ?? []].flat().find(fits);
  return dice ? lookups.map((each) => ({ ...each, dice })) : [];
}
