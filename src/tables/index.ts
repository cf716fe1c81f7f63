import type { Element } from 'hast';
import type { VFile } from 'vfile';
import { secretWords } from '../words/secrets.ts';
import { markCalls } from './cells/calls.ts';
import { nameRolls } from './cells/named-rolls.ts';
import { markProperNames } from './cells/proper-names.ts';
import { findCandidates } from './candidates.ts';
import { choose } from './decide/choose.ts';
import type { Found, Page } from './found.ts';
import { chooseGenerator, isGenerator } from './decide/generators.ts';
import { setHeads } from './markup/heads.ts';
import { linksIn, markLinks, requestFinder } from './links.ts';
import { isMoveList, markMoves } from './markup/moves.ts';
import { markDice } from './markup/loose-dice.ts';
import { markUp } from './markup/rollers.ts';
import { bonusOf, labelsIn } from './dice/labels.ts';
import { mentionFinder } from './dice/mentions.ts';
import { nameTables, type Claims } from './names.ts';
import { numberRows } from './markup/numbering.ts';
import { restorePastedTables } from './shapes/pasted.ts';
import { checkWrittenBlocks } from './markup/written-blocks.ts';
import { dieLetterOf, fillRows, tableOf } from './table-of.ts';

interface Options {
  language?: string;
  /** The label of a secret. */
  referee?: string;
  /** Ids that no table may get. */
  taken?: string[];
  /** The spreadsheets that tables were read from, by name. */
  sheets?: Map<string, VFile>;
}

/** Finds the tables that roll, the generators and the dice in the text, and marks them up. */
export function findTables(pages: Page[], options: Options = {}): Found[] {
  const { language = 'en', referee = secretWords.referee, taken = [], sheets } = options;
  for (const { tree } of pages) restorePastedTables(tree);
  const links = pages.flatMap(({ tree }) => linksIn(tree));
  const requestsIn = requestFinder(links);
  const claims: Claims = new Map(taken.map((id) => [id, '']));

  const labels = labelsIn(pages);
  const findAnyDice = mentionFinder('[dwkt]', labels);

  const found = pages.flatMap((page): Found[] => {
    const all = findCandidates(page.tree);
    const lists = all.filter(
      (candidate) => !isGenerator(candidate) && !isMoveList(candidate, findAnyDice),
    );
    const choices = [
      ...choose(lists, page.file, requestsIn(page.slug, all)),
      ...all.filter(isGenerator).flatMap((candidate) => chooseGenerator(candidate, page.file)),
    ].sort((a, b) => Number(a.namedLast) - Number(b.namedLast));
    const places = new Map(all.map(({ node }, index) => [node, index]));
    const placeOf = ({ choice }: Found) => places.get(choice.candidates[0].node) ?? 0;
    return [...nameTables(choices, page, claims)]
      .map(([choice, names]) => {
        const file = sheets?.get(choice.candidates[0].node.data?.sheet?.name ?? '') ?? page.file;
        const adds = bonusOf(choice, findAnyDice);
        const table = {
          ...tableOf(choice, names, { ...page, file }),
          ...(adds && { adds, modifier: true }),
        };
        return { table, choice, file };
      })
      .sort((a, b) => placeOf(a) - placeOf(b));
  });

  markLinks(links, found);
  const tables = new Map(found.map(({ table }) => [table.id, table]));
  const reader = {
    findDice: mentionFinder(diceLettersOf(found), labels),
    labels,
    find: (id: string) => tables.get(id),
    english: /^en\b/i.test(language),
    referee,
  };
  for (const page of pages) nameRolls(page, reader);
  const idOf = new Map(found.map(({ choice, table }) => [choice.lookup, table.id]));
  const wrappers = new Map<Element, Element>();
  for (const each of found) {
    if (each.choice.keyless) numberRows(each.choice, each.table.dice);
    markUp(each.choice, each.table, wrappers);
    fillRows(each, reader, idOf);
  }
  markProperNames([...tables.values()], pages);
  const wrapping = new Set(wrappers.values());
  for (const page of pages) checkWrittenBlocks(page, [...tables.values()], wrapping, labels);
  const rolling = new Set(found.flatMap(({ table }) => table.nodes));
  for (const { tree, file } of pages) {
    setHeads(tree);
    markDice(tree, reader.findDice, rolling);
    markMoves(tree, reader.findDice);
    markCalls(tree, file, rolling, reader);
  }
  return found;
}

/** `W6` or `k6` is a die only in a book whose tables say so. Elsewhere it may be a map's square. */
function diceLettersOf(found: Found[]): string {
  return `[d${[...new Set(found.map(({ choice }) => dieLetterOf(choice)))].join('')}]`;
}
