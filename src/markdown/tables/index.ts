import type { Element } from 'hast';
import type { BookTable } from '../../model/book.ts';
import { DIE_LETTERS } from '../../engine/notation.ts';
import { lineOf } from '../report.ts';
import { choose, type Choice } from './choose.ts';
import { fitOf, totalsOf, zeroOnTop } from './die.ts';
import type { Found, Page } from './found.ts';
import { setHeads } from './heads.ts';
import { isOpen } from './keys.ts';
import { addressesOf, linksIn, markLinks } from './links.ts';
import { markDice } from './loose-dice.ts';
import { markUp } from './markup.ts';
import { diceIn, mentionFinder } from './mentions.ts';
import { nameTables, type Claims, type Names } from './names.ts';
import { partsOf } from './parts.ts';
import { checkComponents } from './written-blocks.ts';
import { runsOf } from './strip.ts';
import { findCandidates } from './candidates.ts';
import { wordsOf } from './text.ts';
import { vocabulary } from './vocabulary.ts';

/** Finds the tables that roll and the dice in the text, and marks them up. No table gets an id in `taken`. */
export function findTables(pages: Page[], taken: string[] = []): Found[] {
  const links = pages.flatMap(({ tree }) => linksIn(tree));
  const rolledOn = new Set(links.filter(({ rolled }) => rolled).map(({ href }) => href));
  const claims: Claims = new Map(taken.map((id) => [id, '']));

  const found = pages.flatMap((page): Found[] => {
    const { slug, tree, file } = page;
    const choices = choose(findCandidates(tree), file, ({ section }) =>
      addressesOf(slug, section).some((href) => rolledOn.has(href)),
    );
    return [...nameTables(choices, page, claims)].map(([choice, names]) => ({
      table: tableOf(choice, names, page),
      choice,
      file,
    }));
  });

  markLinks(links, found);
  const findDice = mentionFinder(lettersOf(found));
  const wrappers = new Map<Element, Element>();
  for (const { table, choice } of found) {
    markUp(choice, table, wrappers);
    const onTop = zeroOnTop(table.dice, runsOf(choice.strip));
    table.rows = choice.strip.entries.map(({ runs, cells }) => ({
      keys: runs.flatMap(onTop),
      cells: cells.map((squares, column) =>
        partsOf(squares, table.columns[column] ?? '', findDice),
      ),
    }));
  }
  const tables = found.map(({ table }) => table);
  const wrapping = new Set(wrappers.values());
  for (const page of pages) checkComponents(page, tables, wrapping);
  const rolling = new Set(found.flatMap(({ table }) => table.nodes));
  for (const { tree } of pages) {
    setHeads(tree);
    markDice(tree, findDice, rolling);
  }
  return found;
}

/** All but the rows, whose links can't be read until every table has its id. */
function tableOf(choice: Choice, names: Names, { slug, file }: Page): BookTable {
  const { strip, dice, modified, overrides } = choice;
  const [{ node, lead, editions }] = choice.candidates;
  const runs = runsOf(strip);
  const totals = totalsOf(dice);
  // `12+` on 2d6 is open only for a modifier's sake; `10+` is not.
  const opensOut = runs.some(
    (run) => isOpen(run) && (run.min === totals.at(-1) || run.max === totals[0]),
  );

  const eachColumn = strip.columns.length > 1 && vocabulary.eachColumn.test(lead);
  return {
    ...names,
    dice,
    columns: strip.columns,
    mode: overrides.mode ?? (eachColumn ? 'columns' : 'row'),
    modifier: fitOf(dice, runs).beyond || opensOut || modified,
    rows: [],
    file: file.path,
    line: lineOf(node),
    chapter: slug,
    ...(editions && { editions }),
    nodes: strip.nodes,
  };
}

/** `W6` or `k6` is a die only in a book whose tables say so. Elsewhere it may be a map's square. */
function lettersOf(found: Found[]): string {
  const named = found.flatMap(({ choice: { strip, candidates } }) =>
    diceIn(strip.label || `${wordsOf(candidates[0].section.heading)} ${candidates[0].lead}`).map(
      ({ dice }) => /\p{L}/u.exec(dice.toLowerCase())?.[0],
    ),
  );
  return [...DIE_LETTERS].filter((letter) => letter === 'd' || named.includes(letter)).join('');
}
