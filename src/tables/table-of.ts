import type { BookTable } from '../model/book.ts';
import { lineOf } from '../markdown/report.ts';
import { fitOf, totalsOf, zeroOnTop } from './dice/fit.ts';
import type { Choice, Found, Page, Reader } from './found.ts';
import { isGenerator } from './decide/generators.ts';
import { isOpen, withExactFirst } from './dice/keys.ts';
import { diceIn } from './dice/mentions.ts';
import type { Names } from './names.ts';
import { partsOf } from './cells/parts.ts';
import { runsOf } from './shapes/lookup.ts';
import { wordsOf } from './text.ts';
import { vocabulary } from './vocabulary.ts';

/** All but the rows, whose links can't be read until every table has its id. */
export function tableOf(choice: Choice, names: Names, { slug, file }: Page): BookTable {
  const { lookup, dice, modified, overrides } = choice;
  const [candidate] = choice.candidates;
  const { node, lead, editions } = candidate;
  const runs = runsOf(lookup);
  const totals = totalsOf(dice);
  // `12+` on 2d6 is open only for a modifier's sake; `10+` is not.
  const opensOut = runs.some(
    (run) => isOpen(run) && (run.min === totals.at(-1) || run.max === totals[0]),
  );
  const generator = isGenerator(candidate);
  const diceLabel = generator ? '?' : lookup.faces ? '♠' : respelt(dice, letterOf(choice));

  const eachColumn = lookup.columns.length > 1 && vocabulary.eachColumn.test(lead);
  return {
    ...names,
    dice,
    columns: lookup.columns,
    mode: overrides.mode ?? (eachColumn ? 'columns' : 'row'),
    modifier: fitOf(dice, runs).beyond || opensOut || modified,
    rows: [],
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

export function fillRows({ table, choice: { lookup } }: Found, reader: Reader): void {
  const onTop = zeroOnTop(table.dice, runsOf(lookup));
  const keys = withExactFirst(lookup.entries.map(({ runs }) => runs.flatMap(onTop)));
  table.rows = lookup.entries.map(({ cells }, row) => ({
    keys: keys[row] ?? [],
    cells: cells.map((squares, column) => {
      const { parts, revised } = partsOf(squares, table, column, reader);
      if (revised) table.revised = true;
      return parts;
    }),
  }));
}

/** The words in which a table's die is named, if it is named close by. */
export const dieWords = ({ lookup, candidates: [{ section, lead }] }: Choice): string =>
  lookup.label || `${wordsOf(section.heading)} ${lead}`;

function letterOf(choice: Choice): string {
  const [{ section, lead }] = choice.candidates;
  const [die] = diceIn(
    `${choice.overrides.dice ?? ''}, ${choice.lookup.label}, ${wordsOf(section.heading)}, ${lead}`,
  );
  return /\p{L}/u.exec(die?.dice ?? '')?.[0] ?? 'd';
}

/** A `W6` is a `d6` to the engine, and a `W6` to the reader. */
const respelt = (dice: string, letter: string) =>
  /d/i.test(letter.normalize('NFKC')) ? dice : dice.replace(/(?<!d\d+)d/g, letter);
