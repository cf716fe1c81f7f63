import type { Table, TableRow } from 'mdast';
import { type Dialect, type Lines, placeAt, type Reader, runOf } from './reader/dialect.ts';
import { alignment } from './reader/table.ts';

const isRule = (line = '') => /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
const isRow = (line: string) => line.includes('|') && !/^\s*(#{1,6} |>|```|~~~)/.test(line);
const hasAlias = (line: string) => /\[\[[^[\]|]*(?<!\\)\|[^[\]]*\]\]/.test(line);

/** Tables with a `[[note|alias]]`, whose bar GitHub's parser would take for the end of a cell. */
export const pipeTables: Dialect = {
  blocks: [{ interrupts: 'paragraph', measure, read: (lines, reader) => [read(lines, reader)] }],
};

function measure(line: Lines): number {
  const first = line(0) ?? '';
  if (!isRow(first) || !isRule(line(1)) || line(-1)?.includes('|')) return 0;
  if (cellsOf(first).length !== cellsOf(line(1) ?? '').length) return 0;
  const end = runOf(line, 2, isRow);
  return runOf(line, 0, (text, at) => at < end && !hasAlias(text)) < end ? end : 0;
}

function cellsOf(line: string): string[] {
  const cells = [''];
  for (const [part] of line.trim().matchAll(/\\.|\[\[[^[\]]*\]\]|[^]/g)) {
    if (part === '|') cells.push('');
    else cells.push((cells.pop() ?? '') + part.replaceAll('\\|', '|'));
  }
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
}

function read(lines: string[], reader: Reader): Table {
  const align = cellsOf(lines[1] ?? '').map((cell) =>
    alignment(/^\s*:/.test(cell), cell.trimEnd().endsWith(':')),
  );
  const rows = lines.map((line, below): TableRow => {
    const position = placeAt(reader.line + below);
    const cells = below === 1 ? [] : cellsOf(line).map((cell) => reader.inline(cell, below));
    const children = cells.map((children) => ({ type: 'tableCell' as const, children, position }));
    return { type: 'tableRow', children, position };
  });
  return { type: 'table', align, children: rows.toSpliced(1, 1) };
}
