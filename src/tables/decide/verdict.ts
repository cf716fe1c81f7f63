import type { Candidate } from '../candidates.ts';
import { countingDie, usualDie } from '../dice/fit.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import { cluesFor } from './clues.ts';
import { evidenceOf } from './evidence.ts';
import { methodOf } from './method.ts';
import { RULES, type Finding, type Verdict } from './rules.ts';

function verdictOf(finding: Finding, reason: string): Verdict {
  if (typeof finding === 'string') return { dice: finding, reason };
  return 'dice' in finding
    ? { dice: finding.dice, modified: finding.modified, reason }
    : { ...finding, reason };
}

/** Whether a lookup rolls, and on what: the first rule that finds anything decides. */
export function judge(lookup: Lookup, candidate: Candidate, requested: boolean): Verdict {
  const evidence = evidenceOf(lookup, candidate, requested);
  let verdict: Verdict = { reason: 'no die fits its keys' };
  for (const { under, find, reason, final, namedLast } of RULES) {
    const finding = (!under || under.includes(evidence.header)) && find(evidence);
    if (!finding) continue;
    verdict = { ...verdictOf(finding, reason), ...(namedLast && { namedLast }) };
    if (final) return verdict;
    break;
  }
  return methodOf(lookup, candidate, verdict);
}

/** The verdict on a table that the author has turned on, perhaps with its dice. */
export function judgeForced(lookup: Lookup, candidate: Candidate, given?: string): Verdict {
  const reason = 'a roller or a link asks for it';
  if (given ?? lookup.dice) return { dice: given ?? lookup.dice, reason };
  const [runs, clues] = [runsOf(lookup), cluesFor(lookup, candidate)];
  const clue = clues.find(({ place }) => place === 'label') ?? clues.find(({ fit }) => fit.exact);
  const verdict = verdictOf(clue ?? usualDie(runs) ?? countingDie(runs) ?? {}, reason);
  return methodOf(lookup, candidate, verdict);
}
