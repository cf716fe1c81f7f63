import type { Element } from 'hast';
import { fitOf, sidesOf, tidyDice } from '../dice/fit.ts';
import { highest, isUnbroken, lowest, readKeys, runsIn } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import type { Grid, GridCell } from './grid.ts';
import { keyedReadings } from './keyed.ts';
import type { Lookup } from './lookup.ts';

/**
 * A row that names a die, as in `3–6 (d4)`, and is followed by a row for each of its faces, leads
 * to those. Gives the outer table, then the inner ones.
 */
export function withSubRolls([head = [], ...rows]: Grid, table: Element): Lookup[] {
  const keys = readKeys(rows.map(([key]) => key?.text.replace(/ ?\(.*\)$/, '') ?? ''));
  if (!keys.some((key, at) => at > 0 && key && lowest(key.runs) === 1)) return [];
  const outer: Grid = [head];
  const inner = new Map<GridCell['node'], Lookup>();

  for (let at = 0; at < rows.length; at++) {
    const [key = { text: '' }, ...cells] = rows[at] ?? [];
    outer.push([{ ...key, text: key.text.replace(/ ?\(.*\)$/, '') }, ...cells]);
    const label = diceIn([key, ...cells].map(({ text }) => text).join(', '))[0]?.dice ?? '';
    const [dice, sides] = [tidyDice(label), sidesOf(tidyDice(label))];
    if (!sides || !keys[at] || highest(keys[at]?.runs ?? []) < 1) continue;

    const end = keys.findIndex((each, row) => row > at && highest(each?.runs ?? []) >= sides) + 1;
    const runs = runsIn(keys.slice(at + 1, end));
    if (!isUnbroken(runs) || !fitOf(dice, runs).exact) continue;
    const grid = [[{ text: label }, ...head.slice(1)], ...rows.slice(at + 1, end)];
    const [[lookup] = []] = keyedReadings(grid, table);
    if (!lookup) continue;
    inner.set(key.node, { ...lookup, dice, title: cells[0]?.text || undefined, inner: true });
    at = end - 1;
  }

  const [[lookup] = []] = inner.size > 0 ? keyedReadings(outer, table) : [];
  if (!lookup) return [];
  for (const entry of lookup.entries) entry.leadsTo = inner.get(entry.keyCells[0]?.node);
  return [lookup, ...inner.values()];
}
