import { withBoundsJoined } from './bounds.ts';
import type { Candidate } from '../candidates.ts';
import { carded } from './cards.ts';
import { tidyDice } from '../dice/fit.ts';
import { gridOf, isBlank, transpose } from './grid.ts';
import { counted, selfKeyed } from './lists.ts';
import { keyedReadings } from './keyed.ts';
import type { Lookup } from './lookup.ts';
import { crossedByProse, paired } from './two-dice.ts';
import { rangesInCells } from './ranges-in-cells.ts';
import { withSubRolls } from './sub-rolls.ts';
import { withoutStrayLetters } from './stray-letters.ts';
import { weighted } from './weights.ts';

/** Shapes that settle their own dice. */
const SHAPES = [paired, carded, weighted, crossedByProse];

/** The ways to read a table or a list, likeliest first. One way can find several lookups. */
export function readingsOf(candidate: Candidate): Lookup[][] {
  const { node, roller } = candidate;
  if (node.tagName !== 'table')
    return [node.tagName === 'ol' ? [] : selfKeyed(node), counted(candidate)];

  const grid = withoutStrayLetters(
    withBoundsJoined(gridOf(node).filter((row) => !row.every(isBlank))),
  );
  const given = roller?.properties.dice && tidyDice(String(roller.properties.dice));
  const shaped = SHAPES.flatMap((read) => read(grid, candidate) ?? [])
    .filter(({ dice }) => !given || given === dice)
    .map((lookup) => ({ ...lookup, doubtful: lookup.doubtful && !roller, nodes: [node] }));
  const [doubtful, sure] = [true, false].map((kind) =>
    shaped.filter((lookup) => Boolean(lookup.doubtful) === kind).map((lookup) => [lookup]),
  );
  return [
    ...(sure ?? []),
    withSubRolls(grid, node),
    ...keyedReadings(grid, node),
    rangesInCells(grid, candidate),
    rangesInCells(transpose(grid), candidate),
    selfKeyed(node),
    counted(candidate),
    ...(doubtful ?? []),
  ];
}
