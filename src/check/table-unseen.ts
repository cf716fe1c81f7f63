import { linesOf, rangeOf, span } from '../markdown/places.ts';
import { lineOf, mend } from '../markdown/report.ts';
import { eachElement } from '../model/walk.ts';
import type { Page } from '../tables/found.ts';
import { defineRule, type Report } from './rule.ts';

const isDelimiter = (line: string) => /^[\s>]*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?)?\s*$/.test(line);
const cellsIn = (line: string) =>
  line.replace(/^[\s>]*\|?|(?<!\\)\|\s*$/g, '').split(/(?<!\\)\|/).length;

export const tableUnseen = defineRule({
  id: 'table-unseen',
  severity: 'warning',
  summary: 'Rows of bars that Markdown reads as text, as under a header with a cell too many.',
  check: ({ pages }, report) => pages.forEach((page) => checkUnseen(page, report)),
});

function checkUnseen({ tree, file }: Page, report: Report): void {
  eachElement(tree, (node) => {
    const barred =
      (node.tagName === 'p' || node.tagName === 'li') &&
      node.children.some((child) => child.type === 'text' && child.value.includes('|'));
    if (!barred || !node.position) return;
    const start = lineOf(node);
    const lines = linesOf(file).slice(start - 1, node.position.end.line);
    const delimiter = lines.findIndex(isDelimiter);
    const rows = lines.filter((line) => /^[\s>]*\|.*\|\s*$/.test(line));
    const [header, dashes] = [lines[delimiter - 1], lines[delimiter]];

    if (header && dashes && cellsIn(header) !== cellsIn(dashes)) {
      const reason = `This header has ${cellsIn(header)} cells but the row of dashes under it has ${cellsIn(dashes)}, so the table is shown as text. Give both the same number.`;
      const row = `|${' --- |'.repeat(cellsIn(header))}`;
      const even = mend('Match the dashes to the header', rangeOf(file, start + delimiter), row);
      report(file, start + delimiter - 1, reason, { mends: dashes.includes('>') ? [] : [even] });
    } else if (header && dashes) {
      const reason =
        'This table runs on from the text above, so it is shown as text. Put a blank line before it.';
      const line = start + delimiter - 1;
      report(file, line, reason, { mends: [mend('Add a blank line', span(line, 0, 0), '\n')] });
    } else if (rows[0] && (rows.length > 1 || lines.length === 1) && cellsIn(rows[0]) > 1) {
      const subject = rows[0].trim().slice(0, 40);
      const reason = `\`${subject}\` is in no table, so it is shown as text. A table needs a header, a row such as \`| --- | --- |\` under it, and no blank lines.`;
      report(file, start + lines.indexOf(rows[0]), reason, { subject });
    }
  });
}
