import type { VFile } from 'vfile';
import type { Candidate } from '../candidates.ts';
import { asRead, tidyDice } from '../dice/fit.ts';
import { diceIn } from '../dice/mentions.ts';
import type { Choice } from '../found.ts';
import type { RollRequest } from '../links.ts';
import { wholesAmong } from '../shapes/continued.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import { reportDoubt } from './doubt.ts';
import { overridesOf } from './overrides.ts';
import { judge, judgeForced } from './verdict.ts';
import type { Verdict } from './rules.ts';

/** Decides which of a chapter's tables and lists roll. */
export function choose(
  candidates: Candidate[],
  file: VFile,
  requestFor: (candidate: Candidate) => RollRequest | undefined,
): Choice[] {
  const choices: Choice[] = [];
  const rollers = new Set(candidates.flatMap(({ roller }) => roller ?? []));
  const said = new Map([...rollers].map((roller) => [roller, overridesOf(roller, file)]));
  const rolling = new Set<unknown>();

  for (const { candidates: own, readings } of wholesAmong(candidates)) {
    const [candidate] = own;
    const { node, roller } = candidate;
    const overrides = (roller && said.get(roller)) ?? {};
    if (overrides.off || candidate.within.some((outer) => rolling.has(outer))) continue;

    const judged = (decide: (lookup: Lookup) => Verdict) =>
      readings.map((lookups) => lookups.map((lookup) => ({ lookup, verdict: decide(lookup) })));
    // Once a reading would roll but for its method, a less likely one must not roll in its place.
    const firstRolling = (ways: ReturnType<typeof judged>) =>
      ways.find((way) => way.some(({ verdict }) => verdict.dice ?? verdict.unfollowed));
    const request = requestFor(candidate);
    const ways = judged((lookup) => judge(lookup, candidate, request !== undefined));
    let way = firstRolling(ways);
    const isUnfollowed = way?.some(({ verdict }) => verdict.unfollowed);
    if ((roller || request === 'call') && (!way || (isUnfollowed && overrides.dice)))
      way = firstRolling(judged((lookup) => judgeForced(lookup, candidate, overrides.dice?.[0])));
    if (!way?.some(({ verdict }) => verdict.dice)) {
      reportDoubt(file, candidate, way ?? ways.flat());
      continue;
    }

    for (const { lookup, verdict } of way) {
      if (!verdict.dice) continue;
      const given = lookup.inner
        ? undefined
        : overrides.dice?.map((dice) => asRead(tidyDice(dice), runsOf(lookup)));
      const diceChoices = given ?? verdict.diceChoices ?? [];
      const isData = request === 'call' || Boolean(node.data?.sheet ?? roller?.data?.call);
      const isOddShape = Boolean(
        lookup.faces ?? lookup.weighted ?? lookup.stacked ?? verdict.namedLast ?? node.data?.pasted,
      );
      choices.push({
        ...{ lookup, candidates: own, overrides, modified: Boolean(verdict.modified) },
        dice: given?.[0] ?? verdict.dice,
        ...(diceChoices.length > 1 && { diceChoices }),
        reason: given ? 'its roller names the dice' : verdict.reason,
        keyless: lookup.weighted ?? (lookup.counted && isData && !diceIn(lookup.label)[0]),
        namedLast: lookup.inner ?? (!roller && (isOddShape || !ways.includes(way))),
      });
      rolling.add(node);
    }
  }
  return choices;
}
