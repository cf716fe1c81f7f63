import type { Candidate } from '../candidates.ts';
import { fitOf, tidyDice } from '../dice/fit.ts';
import { highest, lowest } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { runsOf, type Lookup } from './lookup.ts';
import { readingsOf } from './readings.ts';

/** A table or a list, with those that continue it. */
export interface Whole {
  candidates: [Candidate, ...Candidate[]];
  /** The ways to read it, likeliest first. One way can find several lookups. */
  readings: Lookup[][];
}

/** Reads a chapter's tables and lists, and joins each to the one whose keys it carries on. */
export function wholesAmong(candidates: Candidate[]): Whole[] {
  const wholes: Whole[] = [];
  let last: Whole | undefined;
  /** The last whose keys stop short of its die. Other tables may come before the rest of it. */
  let unfinished: Whole | undefined;
  for (const candidate of candidates) {
    const readings = readingsOf(candidate)
      .filter((lookups) => lookups.length > 0)
      .map(rejoin);
    const [later = []] = readings;
    const begun = [last, later[0]?.label ? unfinished : undefined].find(
      (each) => each && goesOn(each, candidate, later),
    );
    const whole: Whole = begun ?? { candidates: [candidate], readings };
    if (begun) {
      const [earlier = []] = begun.readings;
      begun.readings = [earlier.map((lookup, index) => joined(lookup, later[index] ?? lookup))];
      begun.candidates.push(candidate);
    } else wholes.push(whole);
    if (candidate.node.tagName !== 'ul' && candidate.within.length === 0) last = whole;
    if (stopsShort(whole.readings[0]?.[0])) unfinished = whole;
  }
  return wholes;
}

function stopsShort(lookup: Lookup | undefined): boolean {
  const [die] = diceIn(lookup?.label ?? '');
  const fit = lookup && die && fitOf(tidyDice(die.dice), runsOf(lookup));
  return Boolean(fit?.starts && !fit.ends && !fit.beyond);
}

function goesOn({ candidates: [first], readings }: Whole, next: Candidate, later: Lookup[]) {
  const [earlier = []] = readings;
  return (
    first.node.tagName === next.node.tagName &&
    (next.roller ?? first.roller) === first.roller &&
    !(first.roller?.properties.off && !next.roller) &&
    next.editions?.join() === first.editions?.join() &&
    (next.section === first.section || later.every(({ label }) => label)) &&
    later.length > 0 &&
    earlier.length === later.length &&
    earlier.every((lookup, index) => continues(lookup, later[index]))
  );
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
  if (!later || earlier.dice || later.dice) return false;
  const [end, start] = [highest(runsOf(earlier)), lowest(runsOf(later))];
  // On a d66, 21 comes after 16.
  const follows =
    start === end + 1 || (/6$/.test(`${end}`) && /^[2-6]1+$/.test(`${start}`) && start > end);
  if (!follows) return false;
  const isAlike = later.columns.length === earlier.columns.length;
  if (isAlike && (!later.label || later.label === earlier.label)) return true;
  return stopsShort(earlier) && tidyDice(later.label) === tidyDice(earlier.label);
}

function joined(earlier: Lookup, later: Lookup): Lookup {
  // Columns are matched by name. The first is the result itself, whatever each part calls it.
  const columns = [...earlier.columns];
  const byPlace = later.columns.join() === columns.join();
  const places = later.columns.map((name, at) => {
    if (at < columns.length && (byPlace || !name || !columns[at])) return at;
    if (columns.includes(name)) return columns.indexOf(name);
    return at === 0 && !later.columns.includes(columns[0] ?? '') ? 0 : columns.push(name) - 1;
  });
  const entries = [
    ...earlier.entries.map((entry) => ({
      ...entry,
      cells: columns.map((_, at) => entry.cells[at] ?? []),
    })),
    ...later.entries.map((entry) => ({
      ...entry,
      cells: columns.map((_, at) => entry.cells.filter((_, own) => places[own] === at).flat()),
    })),
  ];
  const nodes = [...new Set([...earlier.nodes, ...later.nodes])];
  return { ...earlier, columns, entries, unread: [...earlier.unread, ...later.unread], nodes };
}
