import { asRead, fitOf, tidyDice, totalsOf, type Fit } from '../dice/fit.ts';
import { diceIn } from '../dice/mentions.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import type { Candidate } from '../candidates.ts';
import { sentencesOf, wordsOf } from '../text.ts';
import { vocabulary } from '../vocabulary.ts';

/** A die named near a table. */
export interface Clue {
  dice: string;
  /**
   * `label`: over the keys. `title`: the caption or nearest heading. `lead`: the end of the
   * paragraph above, or a sentence that says to roll on it by name. `parent`: a heading further out. `prose`: an earlier sentence about rolling.
   */
  place: 'label' | 'title' | 'lead' | 'parent' | 'prose';
  /** Something is added to it, as in `d6+` or `2d6 + Charisma`. */
  modified: boolean;
  fit: Fit;
}

/** How many paragraphs back a die is looked for. */
const REACH = 8;
const MOST_IN_SENTENCE = 8;

/** The dice named near a table, nearest first. */
export function cluesFor(lookup: Lookup, { section, after, lead, caption }: Candidate): Clue[] {
  const runs = runsOf(lookup);
  const clues: Clue[] = [];

  const read = (place: Clue['place'], text: string) => {
    for (const { start, end, dice: written } of diceIn(text).slice(-MOST_IN_SENTENCE)) {
      const [before, rest] = [
        text.slice(Math.max(0, start - 10), start),
        text.slice(end, end + 40),
      ];
      const isAmount =
        ((place === 'lead' || place === 'prose') && vocabulary.unit.test(rest)) ||
        (place !== 'label' && vocabulary.damage.test(before) && !vocabulary.rolling.test(text));
      if (isAmount) continue;
      const modified =
        /^\s?[+±]|^-$/.test(rest) || (place === 'label' && vocabulary.modifier.test(rest));
      // The keys of `d20 + 5` may count the 5, or leave it to the reader.
      const forms = [written, written.replace(/\s?[-+]\s?\d+$/, '')];
      for (const dice of new Set(forms.map((form) => asRead(tidyDice(form), runs)))) {
        if (totalsOf(dice).length > 0)
          clues.push({ dice, place, modified, fit: fitOf(dice, runs) });
      }
    }
  };
  const readRolls = (place: Clue['place'], sentences: string[]) => {
    for (const each of sentences.slice(-REACH * 4).toReversed())
      if (vocabulary.rolling.test(each)) read(place, each);
  };

  // Games that use only six-sided dice write `2D`.
  read(
    'label',
    lookup.label.replace(/^([1-4]D)(?=$| ?\+)/, (pool) => `${pool}6`),
  );
  for (const title of [lookup.title, caption, wordsOf(section.heading)]) read('title', title ?? '');

  // A die named in passing says nothing of what follows: its sentence must point on, or ask for a roll.
  const sentences = sentencesOf(lead);
  const last = sentences.at(-1) ?? '';
  // A short line is a label. Above a list, which has no keys to confirm it, a sentence must be shorter still.
  const isLabel = last.split(' ').length <= (lookup.counted && last.endsWith('.') ? 3 : 6);
  if (/[:：]$/.test(last) || isLabel) read('lead', last);
  // In a paragraph about rolling, the die that ends it is the one for what follows.
  else if (vocabulary.rolling.test(lead) && (diceIn(last).at(-1)?.end ?? 0) >= last.length - 1)
    read('lead', last);
  readRolls('lead', sentences.slice(-2));
  if (lookup.columns.length === 1) read('lead', lookup.columns[0] ?? '');

  const name = caption.replace(/^\W+|\W+$/g, '').toLowerCase();
  const naming = section.prose.slice(Math.max(0, after - REACH * 4), after).flatMap(sentencesOf);
  if (name.length > 3) {
    readRolls(
      'lead',
      naming.filter((sentence) => sentence.toLowerCase().includes(name)),
    );
  }

  readRolls('prose', section.prose.slice(Math.max(0, after - REACH), after).flatMap(sentencesOf));
  for (let above = section.parent; above; above = above.parent) {
    read('parent', wordsOf(above.heading));
    if (above === section.parent)
      readRolls('prose', above.prose.slice(-REACH).flatMap(sentencesOf));
  }
  return clues;
}
