import type { Element, Root } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { isTool } from './heading-controls.ts';
import { eachElement, SKIP } from '../model/walk.ts';

/** From this many columns, a table is set smaller, and will scroll on a phone. */
const BROAD = 5;
/** Characters that make a cell a phrase, which must not be squeezed to a word a line. */
const PHRASE = 24;
/** A word that, kept whole, would take the width of a phone from every other column. */
const LONG_WORD = /\p{L}{12}/u;
/** The longest first column that may stay in view while the others scroll. */
const STUB = 10;

const cellsOf = (row: Element) => row.children.filter((cell) => cell.type === 'element');
const lengthOf = (cell: Element) => toString(cell).trim().length;
const isBlank = (cell: Element) => lengthOf(cell) === 0 && !select('img, svg', cell);

/** Puts each table in a frame, in which a wide one scrolls sideways. */
export function frameTables(tree: Root): void {
  eachElement(tree, (node, index, parent) => {
    if (isTool(node)) return SKIP;
    if (node.tagName !== 'table') return undefined;
    // A screen reader would name a column “blank”.
    for (const cell of selectAll('th', node).filter(isBlank)) cell.tagName = 'td';
    parent.children[index] = h('.table-frame', fit(node), node);
    return SKIP;
  });
}

/** Marks a narrow table's long words or a broad one's phrases, and gives its frame's attributes. */
function fit(table: Element) {
  const rows = selectAll('tr', table).map(cellsOf);
  if (rows.every((cells) => cells.length < BROAD)) {
    for (const cell of rows.flat()) {
      if (LONG_WORD.test(toString(cell))) cell.properties.dataLongWord = true;
    }
    return {};
  }
  for (const cell of rows.flat()) {
    if (lengthOf(cell) > PHRASE && !cell.properties.colSpan) cell.properties.dataPhrase = true;
  }
  const stub =
    rows.flat().every(({ properties }) => !properties.rowSpan) &&
    rows.every(([first]) => !first || lengthOf(first) <= STUB);
  return { dataBroad: true, dataStub: stub };
}
