import type { Run } from '../../engine/model.ts';
import { fitOf, pairOf, sidesOf, tidyDice } from '../dice/fit.ts';
import type { Candidate } from '../candidates.ts';
import { transpose, type Grid, type GridCell } from './grid.ts';
import { highest, readKeys, runsIn, type Key } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { runsOf, type Column, type Entry, type Lookup } from './lookup.ts';
import { sentencesOf } from '../text.ts';
import { vocabulary } from '../vocabulary.ts';

/** The sides of each die that a label names: `d66` names two. */
const sidesIn = (label: string) =>
  diceIn(label.replace(/(?<=\d) ?[x×+\\/] ?(?=\d?\p{L})/giu, ', ').replace(/d66\b/i, 'd6, d6')).map(
    ({ dice }) => sidesOf(tidyDice(dice)) ?? 0,
  );

const isSmall = (sides = 0) => sides > 1 && sides <= 100;

function combine(first: Key, second: Key, sides: number, base: number): Run[] {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return faces
    .filter((face) =>
      first.runs.some(({ min, max }) => face >= (min ?? face) && face <= (max ?? face)),
    )
    .flatMap((face) =>
      second.runs.map(({ min, max }) => ({
        min: face * base + (min ?? 1),
        max: face * base + (max ?? base - 1),
      })),
    );
}

/** One die picks the row and another the column, so each cell is a result. */
export function crossed(down: Column, results: Column[], title = ''): Lookup | undefined {
  return sidesIn(`${down.label} ${title}`).length < 2 ? undefined : cross(down, results);
}

/** The same, where the dice are named in the text above: “Roll 2d6, one down and one across”. */
export function crossedByProse(grid: Grid, { lead, caption }: Candidate): Lookup | undefined {
  const sentences = [caption, ...sentencesOf(lead).filter((each) => vocabulary.rolling.test(each))];
  const words = sentences
    .join(' ')
    .replace(/\b(?:2|two )(\p{L}\d+)s?\b|\b(\p{L}\d+) twice/giu, '$1$2, $1$2');
  if (!/^\D*1\b/.test(grid[0]?.[1]?.text ?? '') || !words.trim()) return;
  const [down, ...results] = transpose(grid).map(([head, ...squares]): Column => {
    return { label: head?.text ?? '', squares, keys: readKeys(squares.map(({ text }) => text)) };
  });
  if (!down?.keys.every(Boolean) || sidesIn(down.label).length > 0) return;
  const lookup = cross(down, results);
  if (!lookup?.dice || !fitOf(lookup.dice, runsOf(lookup)).exact) return;
  const sides = sidesIn(words);
  const fits = sides.some((first, index) =>
    [pairOf(first, sides[index + 1] ?? 0), pairOf(sides[index + 1] ?? 0, first)].some(
      ({ dice }) => dice === lookup.dice,
    ),
  );
  // One die and a row of numbers is a die and a level.
  if (!fits && (sides.length > 0 || !vocabulary.rolling.test(words))) return;
  return vocabulary.measure.test(down.label) ? undefined : { ...lookup, doubtful: !fits };
}

/** Each key holds a face of either die: `1-3;4-6` under `d6;d6`. */
export function paired([head = [], ...rows]: Grid): Lookup | undefined {
  const [corner, ...labels] = head;
  const sides = sidesIn(corner?.text.replace(/^2(\p{L}\d+)$/u, '$1, $1') ?? '');
  const [first = 0, second = 0] = sides;
  if (!corner || sides.length !== 2 || !isSmall(first) || !isSmall(second)) return;
  const { dice, base } = pairOf(first, second);
  const entries = rows.flatMap(([key, ...cells]): Entry[] => {
    const halves = key?.text.split(key.text.includes(';') ? ';' : /[,/:]/) ?? [];
    const [tens, units] = halves.map((half) => readKeys([half.trim()])[0]);
    if (!key || halves.length !== 2 || !tens || !units) return [];
    const runs = combine(tens, units, first, base);
    return [{ runs, written: key.text, keyCells: [key], cells: cells.map((cell) => [cell]) }];
  });
  // Two dice offered as alternatives leave most pairs out.
  if (entries.length < rows.length || fitOf(dice, runsOf({ entries })).covered < 0.8) return;
  const columns = labels.map(({ text }) => text);
  return columns.length > 0
    ? { label: corner.text, dice, columns, entries, unread: [], nodes: [] }
    : undefined;
}

function cross(down: Column, results: Column[]): Lookup | undefined {
  const across = readKeys(results.map(({ label }) => label));
  if (results.length < 2 || !across.every(Boolean)) return;
  const [rows, columns] = [highest(runsIn(down.keys)), highest(runsIn(across))];
  if (!isSmall(rows) || !isSmall(columns) || !fitOf(`d${columns}`, runsIn(across)).exact) return;

  const { dice, base } = pairOf(rows, columns);
  const entries = down.keys.flatMap((first, row) =>
    results.flatMap(({ label, squares }, index): Entry[] => {
      const [second, square, keyCell] = [across[index], squares[row], down.squares[row]];
      if (!first || !second || !square || !keyCell) return [];
      const runs = combine(first, second, rows, base);
      return [
        { runs, written: `${keyCell.text}, ${label}`, keyCells: [keyCell], cells: [[square]] },
      ];
    }),
  );
  return { label: down.label, dice, columns: [''], entries, unread: [], nodes: [] };
}

/** One die picks a group of rows, and a second picks within it. */
export function nested(
  outer: Column,
  inner: Column | undefined,
  columns: Column[],
): Lookup | undefined {
  const results = columns.filter((column) => column !== outer && column !== inner);
  if (!inner || results.length === 0) return;
  const named = [outer, inner].flatMap(({ label }) => sidesIn(label).slice(0, 1));
  const sides = [outer, inner].map(({ keys }) => highest(runsIn(keys)));
  const [first = 0, second = 0] = named.length === 2 ? named : sides;
  const restarts = inner.keys.filter((key) => key?.runs[0]?.min === 1).length;
  const groups = new Set(runsIn(outer.keys).map(({ min }) => min)).size;
  if (!isSmall(first) || !isSmall(second) || restarts < 2 || restarts > groups) return;
  // Beside a die whose every row has a key of its own, a second die is an alternative to it.
  if (groups === inner.squares.length) return;

  const { dice, base } = pairOf(first, second);
  const any: Key = { runs: [{ min: 1, max: second }] };
  const entries: Entry[] = [];
  let start = 0;
  inner.squares.forEach((square, row) => {
    if (outer.keys[row] && outer.squares[row]?.text !== outer.squares[start]?.text) start = row;
    const [group, groupCell] = [outer.keys[start], outer.squares[outer.keys[row] ? row : start]];
    const key = inner.keys[row] ?? (row === start ? any : undefined);
    if (!group || !key || !groupCell) return;
    // What is written only in a group's first row is true of the whole group.
    const cells = results.map(({ squares }) =>
      [squares[row], squares[start]]
        .filter((cell): cell is GridCell => Boolean(cell?.text))
        .slice(0, 1),
    );
    const runs = combine(group, key, first, base);
    entries.push({
      runs,
      written: `${groupCell.text}, ${square.text}`,
      keyCells: [groupCell, square],
      cells,
    });
  });
  const lookup = {
    label: outer.label,
    columns: results.map(({ label }) => label),
    entries,
    unread: [],
    nodes: [],
  };
  if (named.length === 2) return { ...lookup, dice };
  // With no dice named, only every pair in its place shows that these are two keys.
  return fitOf(dice, runsOf(lookup)).exact && entries.length > groups * 2 ? lookup : undefined;
}
