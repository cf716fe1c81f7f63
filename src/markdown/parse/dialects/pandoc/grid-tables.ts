import { type BlockSyntax, dedent, type Reader, runOf } from '../reader/dialect.ts';
import { tight } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';
import { alignment, type Row, table } from '../reader/table.ts';
import { columnsOf } from './columns.ts';

export const isBorder = (line = ''): boolean => /^\s*\+(:?[-=]+:?\+)+\s*$/.test(line);

/** A cell's lines, and where it lies among the rows and columns. */
interface Box {
  texts: string[];
  top: number;
  column: number;
  colSpan: number;
  rowSpan: number;
}

/** Pandoc's grid tables, whose cells are boxes of `+`, `-` and `|` and may hold any blocks. */
export const gridTable: BlockSyntax = {
  measure(line) {
    if (!isBorder(line(0)) || !line(1)?.trimStart().startsWith('|')) return 0;
    return runOf(line, 1, (text) => /^\s*[+|]/.test(text));
  },
  read(written, reader) {
    const lines = dedent(written).split('\n');
    const boxes = byBars(lines) ?? byPosition(lines);
    if (boxes) return [assemble(lines, boxes, reader)];
    const reason = `The borders of this grid table don't line up, so it is shown as typed. Put each \`|\` under a \`+\`, and end with a border.`;
    notCarried(reader.file, reader.line, reason);
    return [{ type: 'code', value: lines.join('\n') }];
  },
};

/** Where no cell spans, the bars needn't line up, as they seldom do after an edit by hand. */
function byBars(lines: string[]): Box[] | undefined {
  const parts = lines.map((line) => line.trim().split(isBorder(line) ? '+' : /(?<!\\)\|/));
  const isEven = parts.every(
    (part) => part.length === parts[0]?.length && !part[0] && !part.at(-1),
  );
  if (!isEven) return;
  const boxes: Box[] = [];
  let row: Box[] = [];
  for (const [index, part] of parts.entries()) {
    const cells = part.slice(1, -1);
    if (isBorder(lines[index])) continue;
    if (isBorder(lines[index - 1])) {
      row = cells.map((_, column) => ({ texts: [], top: index, column, colSpan: 1, rowSpan: 1 }));
      boxes.push(...row);
    }
    cells.forEach((cell, column) => row[column]?.texts.push(cell));
  }
  return boxes;
}

function byPosition(lines: string[]): Box[] | undefined {
  const grid = lines.map(columnsOf);
  if (!isBorder(lines.at(-1)) || grid.some(({ length }) => length !== grid[0]?.length)) return;
  const at = (y = 0, x = 0) => grid[y]?.[x] ?? ' ';
  const isEdge = (y = 0, x = 0) => at(y, x) === '+' && /[-=:]{2}/.test(at(y, x + 1) + at(y, x + 2));
  const ys = [...grid.keys()].filter((y) => grid[y]?.some((_, x) => isEdge(y, x)));
  const xs = [...(grid[0] ?? []).keys()].filter(
    (x) => x + 1 === grid[0]?.length || ys.some((y) => isEdge(y, x)),
  );

  const boxes: Box[] = [];
  // The row from which each column is free again.
  const free = xs.map(() => 0);
  for (const [row, y] of ys.slice(0, -1).entries()) {
    for (const [column, x] of xs.slice(0, -1).entries()) {
      if ((free[column] ?? 0) > row) continue;
      const right = xs.findIndex((next, index) => index > column && at(y + 1, next) === '|');
      let bottom = row + 1;
      while (bottom < ys.length && !isEdge(ys[bottom], x)) bottom++;
      if (right < 0 || bottom === ys.length) return;
      free.fill(bottom, column, right);
      const texts = grid
        .slice(y + 1, ys[bottom])
        .map((line) => line.slice(x + 1, xs[right]).join(''));
      boxes.push({ texts, top: y + 1, column, colSpan: right - column, rowSpan: bottom - row });
    }
  }
  return boxes;
}

function assemble(lines: string[], boxes: Box[], reader: Reader) {
  const rule = lines.findIndex((line, at) => at > 0 && isBorder(line) && line.includes('='));
  const align = (lines[Math.max(rule, 0)] ?? '')
    .split('+')
    .slice(1)
    .map((dashes) => alignment(dashes.startsWith(':'), dashes.endsWith(':')));
  const rows = [...Map.groupBy(boxes, ({ top }) => top)].map(([top, own]): Row => ({
    line: reader.line + top,
    cells: own.map(({ texts, column, colSpan, rowSpan }) => {
      const words = dedent(texts.map((text) => text.trimEnd())).trimEnd();
      // On one line, `1.` or `-` is a key or a blank, and no list.
      const isPhrase = !words.includes('\n') && !/^[-*] \S/.test(words);
      const children = isPhrase ? reader.inline(words, top) : tight(reader.blocks(words, top));
      return { children, align: align[column], colSpan, rowSpan };
    }),
  }));
  const headers = rows.filter(({ line }) => line < reader.line + rule).length;
  return table(rows.slice(0, headers), rows.slice(headers));
}
