import type { VFile } from 'vfile';
import { asRead, tidyDice } from './die.ts';
import { highest, lowest } from './keys.ts';
import type { Pull } from './links.ts';
import { diceIn } from './mentions.ts';
import { overridesOf, type Overrides } from './overrides.ts';
import { reportDoubt } from './doubt.ts';
import { readingsOf } from './readings.ts';
import { runsOf, type Strip } from './strip.ts';
import type { Candidate } from './candidates.ts';
import { insist, judge, type Verdict } from './verdict.ts';

/** A strip that rolls. */
export interface Choice {
  strip: Strip;
  /** Where it begins, then where it continues. */
  candidates: [Candidate, ...Candidate[]];
  dice: string;
  modified: boolean;
  overrides: Overrides;
  /** It was written for a program to roll, and shows no keys for a reader to roll by. */
  keyless?: boolean;
  /** A generator, or a table that version 1 left plain: it takes no id from one that rolled. */
  namedLast: boolean;
}

interface Contender {
  candidates: [Candidate, ...Candidate[]];
  /** The ways to read it, likeliest first. One way can find several strips. */
  readings: Strip[][];
}

/** Decides which of a chapter's tables and lists roll. */
export function choose(
  candidates: Candidate[],
  file: VFile,
  pullOn: (candidate: Candidate) => Pull | undefined,
): Choice[] {
  const choices: Choice[] = [];
  const rollers = new Set(candidates.flatMap(({ roller }) => roller ?? []));
  const said = new Map([...rollers].map((roller) => [roller, overridesOf(roller, file)]));
  const rolling = new Set<unknown>();

  for (const { candidates: own, readings } of candidatesAmong(candidates)) {
    const [candidate] = own;
    const overrides = (candidate.roller && said.get(candidate.roller)) ?? {};
    if (overrides.off || candidate.within.some((outer) => rolling.has(outer))) continue;

    const judged = (decide: (strip: Strip) => Verdict) =>
      readings.map((strips) => strips.map((strip) => ({ strip, verdict: decide(strip) })));
    const firstRolling = (ways: ReturnType<typeof judged>) =>
      ways.find((way) => way.some(({ verdict }) => verdict.rolls));
    const pull = pullOn(candidate);
    const ways = judged((strip) => judge(strip, candidate, pull !== undefined));
    const way =
      firstRolling(ways) ??
      ((candidate.roller || pull === 'call') &&
        firstRolling(judged((strip) => insist(strip, candidate, overrides.dice))));
    if (!way) reportDoubt(file, candidate, ways.flat());

    for (const { strip, verdict } of way || []) {
      if (!verdict.rolls) continue;
      const dice = overrides.dice ? asRead(tidyDice(overrides.dice), runsOf(strip)) : verdict.dice;
      const { node, roller } = candidate;
      const isData = pull === 'call' || Boolean(node.data?.sheet ?? roller?.data?.call);
      const isOddShape = Boolean(strip.faces ?? strip.weighted ?? node.data?.pasted);
      choices.push({
        ...{ strip, candidates: own, dice, modified: verdict.modified, overrides },
        keyless: strip.weighted ?? (strip.counted && isData && !diceIn(strip.label)[0]),
        namedLast: !roller && (isOddShape || !ways.includes(way || [])),
      });
      rolling.add(candidate.node);
    }
  }
  return choices;
}

function candidatesAmong(candidates: Candidate[]): Contender[] {
  const contenders: Contender[] = [];
  let open: Contender | undefined;
  for (const candidate of candidates) {
    const { node } = candidate;
    const readings = readingsOf(candidate)
      .filter((strips) => strips.length > 0)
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
      earlier.every((strip, index) => continues(strip, later[index]));
    if (open && goesOn && later.length > 0) {
      open.readings = [earlier.map((strip, index) => joined(strip, later[index] ?? strip))];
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
function rejoin(strips: Strip[]): Strip[] {
  return strips.reduce<Strip[]>((whole, strip) => {
    const last = whole.at(-1);
    return last && continues(last, strip)
      ? [...whole.slice(0, -1), joined(last, strip)]
      : [...whole, strip];
  }, []);
}

function continues(earlier: Strip, later: Strip | undefined): boolean {
  if (later?.columns.length !== earlier.columns.length || earlier.dice || later.dice) return false;
  const [end, start] = [highest(runsOf(earlier)), lowest(runsOf(later))];
  // On a d66, 21 comes after 16.
  const follows =
    start === end + 1 || (/6$/.test(`${end}`) && /^[2-6]1+$/.test(`${start}`) && start > end);
  return follows && (!later.label || later.label === earlier.label);
}

const joined = (earlier: Strip, later: Strip): Strip => ({
  ...earlier,
  entries: [...earlier.entries, ...later.entries],
  unread: [...earlier.unread, ...later.unread],
  nodes: [...new Set([...earlier.nodes, ...later.nodes])],
});
