import type { ElementContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import type { Book, BookTable } from '../model/book.ts';
import type { Odds, Part, Row, Run } from '../engine/model.ts';
import { namesIn } from '../engine/named.ts';
import { odds } from '../engine/odds.ts';
import { covers } from '../engine/rows.ts';
import { without } from '../tables/dice/keys.ts';
import { sha256Of } from '../model/digest.ts';
import { type Exported, fileForEachTable } from './format.ts';
import { foundryFormula } from './foundry-formula.ts';
import { withLinkedTables } from './linked-tables.ts';
import { cellText } from './listing.ts';

/** Without a version, Foundry migrates an import as if it came from before v10. */
const STATS = { coreVersion: '13.345' };

/** Foundry has no open ranges, so `12+` runs this far past the dice, to leave room for a modifier. */
const HEADROOM = 100;

/** A file for each table, for Import Data. That gives a table a new id, so links to it lead nowhere. */
export const foundry = (book: Book): Exported => {
  const files = fileForEachTable(book, (table) => toFoundry(table, book));
  const linking = withLinkedTables(book).tables.find(({ rows }) =>
    rows.some((row) => linkedTables(row).length > 0),
  );
  if (!linking) return { files };
  const { title, file, line } = linking;
  const message = `“${title}” takes more than one table to roll, and Foundry's Import Data breaks all such links. Use \`export foundry-module\` to keep them.`;
  return { files, messages: [{ rule: 'foundry-links', severity: 'warning', file, line, message }] };
};

/** A Foundry VTT v13 RollTable. `home` begins the address of a linked table in a compendium. */
export function toFoundry(table: BookTable, book: Book, home = '') {
  const idOf = (...names: (string | number)[]) =>
    sha256Of(JSON.stringify([book.id, ...names])).slice(0, 16);
  const titleOf = (id: string) => book.tables.find((other) => other.id === id)?.title ?? id;
  // A table has one formula there, so the others are listed for the referee to type in.
  const choices = table.diceChoices?.map(foundryFormula).join(', ');
  const about = [table.description ?? book.title, choices ?? []].flat();
  const spread = odds(table.dice);

  const results = table.rows.flatMap((row, index) => {
    // Foundry rolls again by itself where no result holds the total.
    if (row.vacant) return [];
    // Foundry draws every result whose range holds the roll, so a linked table sits beside the text.
    const contents = [
      { type: 'text', name: '', description: rowHtml(row, table.columns) },
      ...linkedTables(row).map((id) => ({
        type: 'document',
        name: titleOf(id),
        description: '',
        documentUuid: `${home}RollTable.${idOf(id)}`,
      })),
    ];
    // Here the first row to claim a total takes it.
    const claimed = table.rows.slice(0, index).flatMap(({ keys }) => keys);
    return claimed.reduce(without, row.keys).flatMap((run, place) =>
      contents.map((content, count) => ({
        _id: idOf(table.id, index, place, count),
        ...content,
        weight: spread.outcomes.filter(({ value }) => covers(run, value)).length || 1,
        range: closed(run, spread, table.modifier || spread.open ? HEADROOM : 0),
        drawn: false,
        _stats: STATS,
      })),
    );
  });

  return {
    _id: idOf(table.id),
    name: table.title,
    description: toHtml(about.map((words) => h('p', inert(words)))),
    formula: foundryFormula(table.dice),
    replacement: true,
    displayRoll: true,
    results,
    _stats: STATS,
  };
}

export const linkedTables = ({ cells }: Row): string[] =>
  cells
    .flat()
    .flatMap((part) => (part.type === 'table' ? Array<string>(part.times).fill(part.table) : []));

function closed({ min, max }: Run, dice: Odds, room: number): [number, number] {
  const ends = [
    min ?? Math.min(dice.min, max ?? Infinity) - room,
    max ?? Math.max(dice.max, min ?? -Infinity) + room,
  ];
  return [Math.min(...ends), Math.max(...ends)];
}

function rowHtml({ cells }: Row, columns: string[]): string {
  const paragraphs = cells.flatMap((cell, index) => {
    const name = cells.length > 1 && columns[index];
    const label = name ? [h('strong', inert(`${name}:`)), ' '] : [];
    return cellText(cell) ? [h('p', label, cell.flatMap(marked))] : [];
  });
  return toHtml(paragraphs);
}

const marked = (part: Part): ElementContent[] =>
  (part.marks ?? []).reduce((nodes, mark) => [h(mark, nodes)], partNodes(part));

function partNodes(part: Part): ElementContent[] {
  // Foundry draws a linked table beside the text, which shows in brackets where the result belongs.
  if (part.type !== 'dice' && 'inPlace' in part) return inert(`(${part.text})`);
  // A table there knows nothing of a character's numbers.
  if (part.type !== 'dice' || namesIn(part.dice).length > 0) {
    return part.text.split('\n').flatMap((line, at) => [...(at ? [h('br')] : []), ...inert(line)]);
  }
  const label = part.text.replace(/[{}[\]]/g, '');
  return [{ type: 'text', value: `[[/r ${foundryFormula(part.dice)}]]{${label}}` }];
}

/** Foundry runs `[[…]]` and `@Macro[…]` wherever one text node holds them, so each `[` gets its own. */
const inert = (text: string): ElementContent[] =>
  text.split(/(\[)/).map((value) => (value === '[' ? h('span', value) : { type: 'text', value }));
