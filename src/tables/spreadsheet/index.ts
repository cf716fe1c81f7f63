import type { Element, ElementContent } from 'hast';
import type { VFile } from 'vfile';
import { refuse, warn } from '../../markdown/report.ts';
import { readKeys } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { element, text } from '../text.ts';
import { hasHeader } from './header.ts';
import { restoreKeys } from './keys.ts';
import { rowsOf, type SheetRow } from './records.ts';

declare module 'hast' {
  interface ElementData {
    /** On a table: the spreadsheet that it was read from, whose lines its cells carry. */
    sheet?: { name: string; line: number };
  }
}

const MOST_COLUMNS = 200;
const FAILED_FORMULA = /^#(?:NAME\?|REF!|VALUE!|DIV\/0!|ERROR!|N\/A)$/;

/** A CSV or TSV file as a table. `roller` is the block in `chapter` that asks for it. */
export function tableFromSheet(file: VFile, roller: Element, chapter: VFile): Element | undefined {
  const { position } = roller;
  const all = rowsOf(file);
  const filled = ({ cells }: SheetRow) => cells.filter(Boolean).length;
  // Lone cells above the first full row are titles and notes.
  const top = Math.max(
    0,
    all.findIndex((row) => filled(row) > 1),
  );
  const hasTitles = top <= all.length / 2 && !readKeys([all[0]?.cells[0] ?? ''])[0];
  const titles = all.splice(0, hasTitles ? top : 0).map(({ cells }) => cells.find(Boolean) ?? '');
  const rows = withKeysFirst(withoutBlankColumns(all));
  const [first] = rows;
  if (file.messages.length > 0) return;
  if (!first || rows.length < 2 || first.cells.length > MOST_COLUMNS) {
    const reason = `A table needs a header, at least one row under it, and at most ${MOST_COLUMNS} columns.`;
    return void refuse(file, 'table-file', first?.line, reason);
  }

  // A table with no keys is counted from under its header, so it needs one, if only a blank.
  const blank = readKeys([first.cells[0] ?? ''])[0] ? undefined : { ...first, cells: [] };
  const head = hasHeader(rows, file, roller, chapter) ? first : blank;
  const body = rows.filter((row) => row !== head);
  restoreKeys(body, file);
  if (file.messages.length > 0) return;
  for (const row of body) checkRow(row, first, file);

  const width = Math.min(
    MOST_COLUMNS,
    rows.reduce((most, { cells }) => Math.max(most, cells.length), 0),
  );
  const rowOf = (tagName: string) => (row: SheetRow) => {
    const start = { line: row.line, column: 1 };
    const cells = Array.from({ length: width }, (_, column) => ({
      ...element(tagName, contentOf(row.cells[column] ?? '', position)),
      position: { start, end: start },
    }));
    return element('tr', cells);
  };
  const children = [
    ...(titles.length > 0 ? [element('caption', contentOf(titles.join('\n'), position))] : []),
    ...(head ? [element('thead', [rowOf('th')(head)])] : []),
    element('tbody', body.map(rowOf('td'))),
  ];
  const sheet = { name: file.path, line: first.line };
  return { ...element('table', children), position, data: { sheet, position: {} } };
}

function withoutBlankColumns(rows: SheetRow[]): SheetRow[] {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))));
  return rows.map(({ cells, line }) => ({ line, cells: cells.filter((_, at) => used.has(at)) }));
}

/** A sheet's columns may be in any order, but a table begins with its die. */
function withKeysFirst(rows: SheetRow[]): SheetRow[] {
  const at = rows[0]?.cells.findIndex((cell) => diceIn(cell)[0]?.dice === cell) ?? 0;
  const keys = readKeys(rows.slice(1).map(({ cells }) => cells[at] ?? ''));
  if (at <= 0 || !keys.every(Boolean)) return rows;
  return rows.map(({ cells, line }) => ({
    line,
    cells: [cells[at] ?? '', ...cells.toSpliced(at, 1)],
  }));
}

function checkRow({ cells, line }: SheetRow, first: SheetRow, file: VFile): void {
  if (cells.slice(first.cells.length).some(Boolean)) {
    const reason = `This row has ${cells.length} cells and the first has ${first.cells.length}. If a cell holds a comma or a semicolon, put it in quotation marks.`;
    warn(file, 'cell-extra', line, reason);
  }
  const failed = cells.find((cell) => FAILED_FORMULA.test(cell));
  if (failed) {
    const reason = `\`${failed}\` is a formula that failed. If the cell begins with +, - or =, type an apostrophe before it.`;
    warn(file, 'table-formula', line, reason, { subject: failed });
  }
}

/** A cell is text, not Markdown, but for its line breaks and `[links](#to-tables)`. */
function contentOf(cell: string, position: Element['position']): ElementContent[] {
  return cell.split(/(\n|\[[^[\]\n]+\]\([^\s():[\]]+\))/).flatMap((piece, index) => {
    if (index % 2 === 0) return piece ? text(piece) : [];
    if (piece === '\n') return element('br', []);
    const [words = '', href] = piece.slice(1, -1).split('](');
    return { ...element('a', [text(words)]), properties: { href }, position };
  });
}
