import type { RootContent, TableRow } from 'mdast';
import { closingFence } from './colon-fences.ts';
import { type BlockSyntax, type Lines, placeAt, type Reader, runOf } from './reader/dialect.ts';
import { alignment, type Cell, table } from './reader/table.ts';

const MOST_HEADERS = 3;

/** Homebrewery puts widths among the dashes, and Emacs and Pandoc a `+` where the rules cross. */
const isRule = (line = '') =>
  /^[\s|:+-]+$/.test(line.replace(/(?<=- ?)\d{1,3}%/g, '')) &&
  line.includes('|') &&
  line.includes('-');
const isRow = (line: string) =>
  line.includes('|') &&
  !/^\s*(#{1,6} |>|```|~~~|\{\{\S*$)/.test(line) &&
  !closingFence.test(line.trim());
const hasAlias = (line: string) => /\[\[[^[\]|]*(?<!\\)\|[^[\]]*\]\]/.test(line);
const joinsAbove = (line: string) => /[\s|]\^\|/.test(line);

/**
 * The tables of bars that GitHub's parser would misread: with a `[[note|alias]]`, another kind of
 * rule, several header rows or spanning cells. `||` is only an empty cell to GitHub, so it spans
 * where the tool is known to be one that `spans`, or where the table has another sign of that.
 */
export function pipeTable({ spans }: { spans: boolean }): BlockSyntax {
  const hasSpans = (lines: string[], rule: number) =>
    rule > 1 ||
    lines.slice(rule + 2).some(joinsAbove) ||
    (spans && lines.some((line) => /[|^]\|/.test(line)));
  return {
    interrupts: 'paragraph',
    measure(line) {
      const rule = ruleAt(line);
      if (rule === 0) return 0;
      const lines = Array.from({ length: runOf(line, rule, isRow) }, (_, at) => line(at) ?? '');
      const width = ruleCells(lines[rule]).length;
      const header = cellsOf(lines[rule - 1]).length;
      // Homebrewery doesn't count the header's cells, nor Obsidian a blank header's.
      const isUncounted = spans || /^[\s|]*$/.test(lines[rule - 1] ?? '');
      if (header !== width) return isUncounted && header < width ? lines.length : 0;
      const isForeign = /[+%]/.test(lines[rule] ?? '') || lines.some(hasAlias);
      return isForeign || hasSpans(lines, rule) ? lines.length : 0;
    },
    read(lines, reader) {
      const rule = ruleAt((at) => lines[at]);
      return [(hasSpans(lines, rule) ? readSpans : readPlain)(lines, rule, reader)];
    },
  };
}

/** The index of the row of dashes, or 0 if no table starts here. */
function ruleAt(line: Lines): number {
  if (!isRow(line(0) ?? '') || line(-1)?.includes('|')) return 0;
  if (isRule(line(1))) return 1;
  const rule = runOf(
    line,
    0,
    (text, at) => at < MOST_HEADERS && /^\s*\|/.test(text) && !isRule(text),
  );
  return isRule(line(rule)) ? rule : 0;
}

function cellsOf(line = ''): string[] {
  const cells = [''];
  for (const [part] of line.trim().matchAll(/\\.|\[\[[^[\]]*\]\]|[^|[\\]+|[^]/g)) {
    if (part === '|') cells.push('');
    else cells.push((cells.pop() ?? '') + part.replaceAll('\\|', '|'));
  }
  return cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
}

const ruleCells = (line = '') =>
  cellsOf(line.replaceAll('+', '|')).map((cell) =>
    alignment(/^\s*:/.test(cell), cell.trimEnd().endsWith(':')),
  );

function readPlain(lines: string[], rule: number, reader: Reader): RootContent {
  const rows = lines.map((line, below): TableRow => {
    const position = placeAt(reader.line + below);
    const cells = isRule(line) && line.includes('--') ? [] : cellsOf(line);
    const children = cells.map((cell) => ({
      type: 'tableCell' as const,
      children: reader.inline(cell, below),
      position,
    }));
    return { type: 'tableRow', children, position };
  });
  const children = rows.toSpliced(rule, 1).filter((row, at) => at === 0 || row.children.length > 0);
  return { type: 'table', align: ruleCells(lines[rule]), children };
}

interface Written {
  words: string;
  column: number;
  colSpan: number;
  rowSpan: number;
}

/** A cell spans a column for each bar after it, and one that ends in `^` joins the cell above. */
function readSpans(lines: string[], rule: number, reader: Reader): RootContent {
  const align = ruleCells(lines[rule]);
  const section = (from: number, to?: number) => {
    let above = new Map<number, Written>();
    return lines.slice(from, to).flatMap((line, index) => {
      const written = spanned(cellsOf(line), align.length);
      const uppers = written.map((cell) => {
        const upper = cell.words.endsWith('^') ? above.get(cell.column) : undefined;
        if (upper?.colSpan !== cell.colSpan) return cell;
        upper.words += ` ${cell.words.slice(0, -1)}`;
        return upper;
      });
      above = new Map(uppers.map((cell) => [cell.column, cell]));
      const own = written.filter((cell, at) => cell === uppers[at]);
      // A row of nothing but continuations is no row.
      if (own.length === 0) return [];
      for (const [at, upper] of uppers.entries()) if (upper !== written[at]) upper.rowSpan++;
      return [{ below: from + index, own }];
    });
  };
  const rows = (written: ReturnType<typeof section>) =>
    written.map(({ below, own }) => ({
      line: reader.line + below,
      cells: own.map(({ words, column, ...spans }): Cell => ({
        ...spans,
        align: align[column],
        children: reader.inline(words, below),
      })),
    }));
  return table(rows(section(0, rule)), rows(section(rule + 1)));
}

function spanned(cells: string[], width: number): Written[] {
  const written: Written[] = [];
  for (let column = 0; column < Math.max(width, cells.length); column++) {
    const [words = ' ', last] = [cells[column], written.at(-1)];
    if (words === '' && last) last.colSpan += Number(column < width);
    else written.push({ words, column, colSpan: 1, rowSpan: 1 });
  }
  return written;
}
