import type { Run } from '../../engine/model.ts';
import type { Candidate } from '../candidates.ts';
import { totalsOf } from '../dice/fit.ts';
import { readKeys } from '../dice/keys.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import { sentencesOf } from '../text.ts';
import { vocabulary } from '../vocabulary.ts';
import { cluesFor, type Clue } from './clues.ts';

/**
 * What stands over the keys: a `die`, a word for a `roll`, a `measure` such as “Level”, `nothing`
 * that tells, or an `unknown` word. A `list` and a `keyless` table have no keys but their order.
 */
export type Header = 'die' | 'roll' | 'measure' | 'nothing' | 'unknown' | 'list' | 'keyless';

/** What the rules know of a lookup. */
export interface Evidence {
  lookup: Lookup;
  candidate: Candidate;
  /** A link says to roll on it. */
  requested: boolean;
  header: Header;
  runs: Run[];
  results: string[];
  /** The results are mostly numbers, as on a scale of scores and their modifiers. */
  figures: boolean;
  /** Nearest first. Under a `die`, only those in the header. */
  clues: Clue[];
}

export function evidenceOf(lookup: Lookup, candidate: Candidate, requested: boolean): Evidence {
  const all = cluesFor(lookup, candidate);
  const header = headerOf(lookup, candidate, all);
  const results = lookup.entries.flatMap(({ cells }) => cells.flat().map(({ text }) => text));
  const clues = all.filter(({ dice, place }) => {
    if (header === 'die') return place === 'label';
    // Ability scores are rolled on 3d6, and their table is still only looked up.
    const mayBeScores = (header === 'nothing' || header === 'unknown') && place !== 'title';
    return !mayBeScores || totalsOf(dice).join() !== totalsOf('3d6').join();
  });
  return {
    ...{ lookup, candidate, requested, header, results, clues, runs: runsOf(lookup) },
    get figures() {
      return readKeys(results).filter(Boolean).length > results.length * 0.6;
    },
  };
}

function headerOf({ counted, label }: Lookup, { node, lead }: Candidate, clues: Clue[]): Header {
  if (counted) return node.tagName === 'table' ? 'keyless' : 'list';
  if (clues.some(({ place }) => place === 'label')) return 'die';
  if (vocabulary.rollLabel.test(label) && !vocabulary.damage.test(label)) return 'roll';
  if (vocabulary.measure.test(label) || vocabulary.notRandom.test(sentencesOf(lead).at(-1) ?? ''))
    return 'measure';
  return !/\p{L}/u.test(label) || vocabulary.numberLabel.test(label) ? 'nothing' : 'unknown';
}
