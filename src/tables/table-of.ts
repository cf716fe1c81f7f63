import type { BookTable } from '../model/book.ts';
import { lineOf } from '../markdown/report.ts';
import { tidyDice, totalsOf, zeroOnTop } from './dice/fit.ts';
import type { Choice, Found, Page, Reader } from './found.ts';
import { isGenerator } from './decide/generators.ts';
import { highest, isOpen, lowest, withNarrowestFirst } from './dice/keys.ts';
import { diceIn, LETTERED_DIE } from './dice/mentions.ts';
import type { Names } from './names.ts';
import { partsOf } from './cells/parts.ts';
import { runsOf, type Lookup } from './shapes/lookup.ts';
import { wordsOf } from './text.ts';
import { vocabulary } from './vocabulary.ts';

/** All but the rows, whose links can't be read until every table has its id. */
export function tableOf(choice: Choice, names: Names, { slug, file }: Page): BookTable {
  const { lookup, dice, diceChoices, modified, overrides, reason } = choice;
  const [candidate] = choice.candidates;
  const { node, lead, caption, editions } = candidate;
  const runs = runsOf(lookup);
  const totals = (diceChoices ?? [dice]).flatMap((each) => totalsOf(each)).sort((a, b) => a - b);
  const keyed = runs.flatMap(zeroOnTop(dice, runs));
  const passesDie = lowest(keyed) < (totals[0] ?? 0) || highest(keyed) > (totals.at(-1) ?? 0);
  // `12+` on 2d6 is open only for a modifier's sake; `10+` is not.
  const opensOut = runs.some(
    (run) => isOpen(run) && (run.min === totals.at(-1) || run.max === totals[0]),
  );
  const generator = isGenerator(candidate);
  const diceLabel = generator ? '?' : lookup.faces ? '♠' : respelt(dice, dieLetterOf(choice));

  const eachColumn = lookup.columns.length > 1 && vocabulary.eachColumn.test(lead);
  return {
    ...names,
    dice,
    columns: lookup.columns,
    mode: overrides.mode ?? (eachColumn ? 'columns' : 'row'),
    modifier: passesDie || opensOut || modified,
    rows: [],
    ...(diceChoices && { diceChoices }),
    reason,
    ...(lead && lead !== caption && { description: lead }),
    ...(diceLabel !== dice && { diceLabel }),
    ...(lookup.faces && { faces: lookup.faces }),
    ...(generator && { generator }),
    file: file.path,
    line: node.data?.sheet?.line ?? lineOf(node),
    chapter: slug,
    ...(editions && { editions }),
    nodes: lookup.nodes,
  };
}

export function fillRows(
  { table, choice: { lookup } }: Found,
  reader: Reader,
  idOf: Map<Lookup, string>,
): void {
  const onTop = zeroOnTop(table.dice, runsOf(lookup));
  const keys = withNarrowestFirst(lookup.entries.map(({ runs }) => runs.flatMap(onTop)));
  table.rows = lookup.entries.map((entry, row) => {
    const cells = entry.cells.map((squares, column) => partsOf(squares, table, column, reader));
    const inner = entry.leadsTo && idOf.get(entry.leadsTo);
    if (inner) {
      const worded = cells.findLast((cell) => cell.length > 0);
      const text = worded ? '' : (entry.leadsTo?.label ?? '');
      (worded ?? cells[0])?.push({ type: 'table', text, table: inner, times: 1 });
    }
    return { keys: keys[row] ?? [], cells };
  });
}

/** The letter with which a table's die is written. */
export function dieLetterOf({ overrides, lookup: { label }, candidates, dice }: Choice): string {
  const [{ section, lead }] = candidates;
  const [die] = diceIn([overrides.dice, label, wordsOf(section.heading), lead].join(', '));
  const isOwn = LETTERED_DIE.test(label) && tidyDice(label) === dice;
  return /\p{L}/u.exec(isOwn ? label : (die?.dice ?? ''))?.[0] ?? 'd';
}

/** A `W6` is a `d6` to the engine, and a `W6` to the reader. */
const respelt = (dice: string, letter: string) =>
  /d/i.test(letter.normalize('NFKC')) ? dice : dice.replace(/(?<!d\d+)d/g, letter);
