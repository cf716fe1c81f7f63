import type { VFile } from 'vfile';
import { asRead, tidyDice } from '../dice/fit.ts';
import { highest, lowest } from '../dice/keys.ts';
import type { RollRequest } from '../links.ts';
import { diceIn } from '../dice/mentions.ts';
import { overridesOf } from './overrides.ts';
import type { Choice } from '../found.ts';
import { reportDoubt } from './doubt.ts';
import { readingsOf } from '../shapes/readings.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import type { Candidate } from '../candidates.ts';
import { judgeForced, judge, type Verdict } from './verdict.ts';

interface Contender {
  candidates: [Candidate, ...Candidate[]];
  /** The ways to read it, likeliest first. One way can find several lookups. */
  readings: Lookup[][];
}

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

  for (const { candidates: own, readings } of contendersAmong(candidates)) {
    const [candidate] = own;
    const overrides = (candidate.roller && said.get(candidate.roller)) ?? {};
    if (overrides.off || candidate.within.some((outer) => rolling.has(outer))) continue;

    const judged = (decide: (lookup: Lookup) => Verdict) =>
      readings.map((lookups) => lookups.map((lookup) => ({ lookup, verdict: decide(lookup) })));
    const firstRolling = (ways: ReturnType<typeof judged>) =>
      ways.find((way) => way.some(({ verdict }) => verdict.rolls));
    const request = requestFor(candidate);
    const ways = judged((lookup) => judge(lookup, candidate, request !== undefined));
    const way =
      firstRolling(ways) ??
      ((candidate.roller || request === 'call') &&
        firstRolling(judged((lookup) => judgeForced(lookup, candidate, overrides.dice))));
    if (!way) reportDoubt(file, candidate, ways.flat());

    for (const { lookup, verdict } of way || []) {
      if (!verdict.rolls) continue;
      const dice = overrides.dice ? asRead(tidyDice(overrides.dice), runsOf(lookup)) : verdict.dice;
      const { node, roller } = candidate;
      const isData = request === 'call' || Boolean(node.data?.sheet ?? roller?.data?.call);
      const isOddShape = Boolean(lookup.faces ?? lookup.weighted ?? node.data?.pasted);
      choices.push({
        ...{ lookup, candidates: own, dice, modified: verdict.modified, overrides },
        keyless: lookup.weighted ?? (lookup.counted && isData && !diceIn(lookup.label)[0]),
        namedLast: !roller && (isOddShape || !ways.includes(way || [])),
      });
      rolling.add(candidate.node);
    }
  }
  return choices;
}

function contendersAmong(candidates: Candidate[]): Contender[] {
  const contenders: Contender[] = [];
  let open: Contender | undefined;
  for (const candidate of candidates) {
    const { node } = candidate;
    const readings = readingsOf(candidate)
      .filter((lookups) => lookups.length > 0)
      .map(rejoin);
    const [earlier = [], later = []] = [open?.readings[0], readings[0]];
    const [first] = open?.candidates ?? [];
    const goesOn =
      first?.node.tagName === node.tagName &&
      (candidate.roller ?? first.roller) === first.roller &&
      !(first.roller?.properties.off && !candidate.roller) &&
      candidate.editions?.join() === first.editions?.join() &&
      (candidate.section === first.section || later.every(({ label }) => label)) &&
      earlier.length === later.length &&
      earlier.every((lookup, index) => continues(lookup, later[index]));
    if (open && goesOn && later.length > 0) {
      open.readings = [earlier.map((lookup, index) => joined(lookup, later[index] ?? lookup))];
      open.candidates.push(candidate);
    } else {
      const contender: Contender = { candidates: [candidate], readings };
      contenders.push(contender);
      if (node.tagName !== 'ul' && candidate.within.length === 0) open = contender;
    }
  }
  return contenders;
}

/** A long table may repeat its header part of the way down. */
function rejoin(lookups: Lookup[]): Lookup[] {
  return lookups.reduce<Lookup[]>((whole, lookup) => {
    const last = whole.at(-1);
    return last && continues(last, lookup)
      ? [...whole.slice(0, -1), joined(last, lookup)]
      : [...whole, lookup];
  }, []);
}

function continues(earlier: Lookup, later: Lookup | undefined): boolean {
  if (later?.columns.length !== earlier.columns.length || earlier.dice || later.dice) return false;
  const [end, start] = [highest(runsOf(earlier)), lowest(runsOf(later))];
  // On a d66, 21 comes after 16.
  const follows =
    start === end + 1 || (/6$/.test(`${end}`) && /^[2-6]1+$/.test(`${start}`) && start > end);
  return follows && (!later.label || later.label === earlier.label);
}

const joined = (earlier: Lookup, later: Lookup): Lookup => ({
  ...earlier,
  entries: [...earlier.entries, ...later.entries],
  unread: [...earlier.unread, ...later.unread],
  nodes: [...new Set([...earlier.nodes, ...later.nodes])],
});
