import type { Element, Nodes, Root, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { blockNode } from '../blocks/block.ts';
import { findAll, readRows } from '../blocks/parts/elements.ts';
import type { Origin } from '../markdown/cut/index.ts';
import { reportSlip } from '../markdown/hidden/slips.ts';
import type { BookTable } from '../model/book.ts';
import { eachElement, SKIP, walk } from '../model/walk.ts';
import { isUnbroken, spell } from '../tables/dice/keys.ts';
import { gridOf } from '../tables/shapes/grid.ts';
import { element, text } from '../tables/text.ts';
import { closedLines, holds, type IsHidden, shownIn } from './cut-tables.ts';
import type { Draft } from './drafts.ts';
import { countsItsCards } from './kept-numbers.ts';

declare module 'hast' {
  interface ElementData {
    /** On the words that stand where a result was left out. */
    isVacancy?: true;
  }
}

/** The key with which a list's item may begin, as in `1–2: Rain`. */
const OWN_KEY = /^\s*\(?\d+(?:\s?(?:[-–—,]|to|or)\s?\d+)*\+?(?:\s?[.:)=→]+|\s[-–—]|(?=\s|$))\s*/;

const rowsOf = ({ properties }: Element) => String(properties.dataRow ?? '').match(/\S+/g) ?? [];
const isVacancy = (node: RootContent) => node.type === 'element' && node.data?.isVacancy === true;
const vacancy = (words: string): Element => ({
  ...element('span', [text(words)]),
  data: { position: {}, isVacancy: true },
});
const isKeyCell = ({ properties }: Element) => 'dataKey' in properties;

const columnOf = ({ properties }: Element) => Number(properties.dataColumn ?? 0);

/** The columns of a table on which it, or a link to it, makes a roll of their own. */
function columnsRolledAlone(id: string, tables: BookTable[]): Set<number> {
  const { mode, columns = [] } = tables.find((table) => table.id === id) ?? {};
  const links = tables
    .flatMap(({ rows }) => rows.flatMap(({ cells }) => cells.flat()))
    .flatMap((part) => (part.type === 'table' && part.table === id ? part : []));
  const isEach = mode === 'columns' || links.some(({ anyColumn }) => anyColumn);
  return new Set(isEach ? columns.keys() : links.flatMap(({ column }) => column ?? []));
}

/**
 * A table that rolls keeps its die and its keys, so where a result is hidden it says `words`, which
 * tell the reader to roll again. `rolled` is the same chapter with its `tables` found.
 */
export function fillVacancies(
  { tree, file }: Draft,
  { rolled, tables }: { rolled: Root; tables: BookTable[] },
  isHidden: IsHidden,
  words: string,
): void {
  const closed = new Set<Element>();
  const cells: [row: string, cell: Element][] = [];
  eachElement(rolled, (node) => {
    if (isHidden(node) || countsItsCards(node)) return SKIP;
    if (node.tagName === 'table' && holds(node, isHidden))
      for (const cell of closedLines(gridOf(node), isHidden).cells) closed.add(cell);
    if (!closed.has(node)) for (const row of rowsOf(node)) cells.push([row, node]);
    return;
  });

  /** What to write before a hidden node. */
  const fillings = new Map<Origin | undefined, { key: string; words?: string }>();
  const fill = (cell: Element, filling: { key: string; words?: string }) => {
    const origin = firstHidden(cell, isHidden)?.position;
    if (origin) fillings.set(origin, filling);
  };
  for (const [id, table] of Map.groupBy(cells, ([row]) => row.replace(/#\d+$/, ''))) {
    const rows = [...Map.groupBy(table, ([row]) => row).values()].map((pairs) => {
      const all = pairs.map(([, cell]) => cell);
      const [keys, results] = [all.filter(isKeyCell), all.filter((cell) => !isKeyCell(cell))];
      return { keys, results };
    });
    const hasOwnKeys = rows.every(
      ({ keys, results: [cell] }) => keys.length === 0 && cell && OWN_KEY.test(toString(cell)),
    );
    const isEmptied = (cell: Element) =>
      !shownIn(cell, isHidden)
        .replace(hasOwnKeys ? OWN_KEY : '', '')
        .trim();
    const vacant = rows.filter(
      ({ results }) => results.every(isEmptied) && results.some((cell) => holds(cell, isHidden)),
    );
    if (vacant.length === rows.length) continue;

    const alone = columnsRolledAlone(id, tables);
    const byColumn = Map.groupBy(
      rows.flatMap((row) => (vacant.includes(row) ? [] : row.results)),
      columnOf,
    );
    for (const [column, results] of byColumn) {
      if (!alone.has(column) || results.every(isEmptied)) continue;
      for (const cell of results.filter(isEmptied)) fill(cell, { key: '', words });
    }

    for (const row of rows) {
      const hiddenKeys = row.keys.filter(
        (cell) => holds(cell, isHidden) && !shownIn(cell, isHidden),
      );
      if (!vacant.includes(row)) {
        const reason =
          'Only the key of this row is hidden, so players would see its result. Put `:secret[…]` round the result.';
        if (hiddenKeys[0]) reportSlip(file, firstHidden(hiddenKeys[0], isHidden), reason);
        continue;
      }
      for (const cell of hiddenKeys) fill(cell, { key: toString(cell) });
      const cell = row.results.find((each) => holds(each, isHidden));
      const ownKey =
        cell && hasOwnKeys && !shownIn(cell, isHidden) && OWN_KEY.exec(toString(cell))?.[0];
      if (cell) fill(cell, { key: ownKey || '', words });
    }
  }

  walk(tree, (node, index, parent) => {
    const filling = isHidden(node) && fillings.get(node.position);
    if (!filling) return;
    const added = [text(filling.key), ...(filling.words ? [vacancy(filling.words)] : [])];
    parent.children.splice(index, 0, ...added);
    return index + added.length + 1;
  });
}

/** Where a table goes on in a hidden one, its last open part gains a row for the keys that were there. */
export function coverHiddenParts(
  tree: Root,
  tables: BookTable[],
  isHidden: IsHidden,
  words: string,
): void {
  const open = new Map<Origin | undefined, Element>();
  eachElement(tree, (node) =>
    isHidden(node)
      ? SKIP
      : void (node.tagName === 'table' && node.position && open.set(node.position, node)),
  );
  for (const { id, nodes, rows } of tables) {
    const { shown = [], hidden = [] } = Object.groupBy(nodes, ({ position }) =>
      open.has(position) ? 'shown' : 'hidden',
    );
    const body = findAll(open.get(shown.at(-1)?.position)?.children ?? [], /^tbody$/).at(-1);
    if (!body || hidden.length === 0) continue;
    const gone = new Set(findAll(hidden, /^t[dh]$/).flatMap(rowsOf));
    const keys = rows.flatMap((row, index) => (gone.has(`${id}#${index}`) ? row.keys : []));
    const [first, last] = [keys[0], keys.at(-1)];
    if (!first || !last) continue;
    const runs = isUnbroken(keys) ? [{ min: first.min, max: last.max }] : keys;
    const width = readRows([body]).rows[0]?.cells.length ?? 2;
    const cells = [[text(runs.map(spell).join(', '))], [vacancy(words)]];
    body.children.push(
      element(
        'tr',
        Array.from({ length: width }, (_, at) => element('td', cells[at] ?? [])),
      ),
    );
  }
}

/** Puts a `Roller` round a list that has gained a "Roll again", which would else be taken for steps to follow. */
export function keepListsRolling(tree: Root, tables: BookTable[]): void {
  eachElement(tree, (node, index, parent) => {
    if (node.tagName === 'Roller') return SKIP;
    if (!/^[ou]l$/.test(node.tagName) || !holds(node, isVacancy)) return;
    const { position } = node;
    const table = tables.find(({ nodes }) => nodes.length === 1 && nodes[0]?.position === position);
    if (!table || table.faces) return;
    const dice = table.diceLabel ?? table.dice;
    parent.children[index] = { ...blockNode('Roller', { dice }, [node]), position };
    return SKIP;
  });
}

function firstHidden(node: Nodes, isHidden: IsHidden): RootContent | undefined {
  for (const child of 'children' in node ? node.children : []) {
    const found = isHidden(child) ? child : firstHidden(child, isHidden);
    if (found) return found;
  }
  return undefined;
}

/** Tells the engine which rows have no result, so that it rolls again in any language. */
export function withVacantRows<T extends { tables: BookTable[] }>(resolved: T): T {
  resolved.tables.forEach(markVacantRows);
  return resolved;
}

function markVacantRows({ id, nodes, rows }: BookTable): void {
  for (const holder of nodes.filter((node) => holds(node, isVacancy))) {
    eachElement(holder, (cell) => {
      if (!holds(cell, isVacancy) || shownIn(cell, isVacancy).replace(OWN_KEY, '').trim()) return;
      for (const [table, index] of rowsOf(cell).map((each) => each.split('#'))) {
        const row = table === id ? rows[Number(index)] : undefined;
        if (!row) continue;
        const vacantIn = [...(row.vacantIn ?? []), columnOf(cell)];
        if (row.cells.every((parts, at) => parts.length === 0 || vacantIn.includes(at))) {
          row.vacant = true;
        } else {
          row.vacantIn = vacantIn;
          row.cells[columnOf(cell)] = [];
        }
      }
    });
  }
}
