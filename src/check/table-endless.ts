import type { Cell, LinkPart, Row } from '../engine/model.ts';
import { rowsOf, totalsOf } from '../tables/dice/fit.ts';
import type { Found } from '../tables/found.ts';
import { defineRule, type Report } from './rule.ts';

export const tableEndless = defineRule({
  id: 'table-endless',
  severity: 'warning',
  summary: 'A table or a generator that always leads to another roll, for ever.',
  check: ({ tables }, report) => checkEndless(tables, report),
});

function checkEndless(found: Found[], report: Report): void {
  const byId = new Map(found.map(({ table }) => [table.id, table]));
  const rollsOn = (cell: Cell | undefined) =>
    cell?.some(({ type }) => type === 'table' || type === 'again');
  // A link to one column ends there if any of its cells does, whatever their neighbours hold.
  const canEnd = ({ table, column }: LinkPart) =>
    column !== undefined && byId.get(table)?.rows.some(({ cells }) => !rollsOn(cells[column]));
  const leadsTo = (id: string, row: Row | undefined) =>
    (row?.cells.flat() ?? []).flatMap((part) =>
      part.type === 'table' && !canEnd(part) ? part.table : part.type === 'again' ? id : [],
    );
  const endless = new Map(
    found
      .filter(({ table }) => table.rows.some((row) => leadsTo(table.id, row).length > 0))
      .map((each) => {
        const { table } = each;
        const rows = new Set(rowsOf(totalsOf(table.dice), table.rows));
        return [
          table.id,
          { ...each, ways: [...rows].map((row) => leadsTo(table.id, table.rows[row ?? -1])) },
        ];
      }),
  );

  // A table can end if one of its rows leads only to tables that can.
  for (let size = Infinity; endless.size < size;) {
    size = endless.size;
    for (const [id, { ways }] of endless) {
      if (ways.some((way) => !way.some((next) => endless.has(next)))) endless.delete(id);
    }
  }

  for (const { table, file, ways } of endless.values()) {
    const next = endless.get(ways.flat().find((id) => id !== table.id && endless.has(id)) ?? '');
    const how = next ? `, as on “${next.table.title}” (${next.table.file}:${next.table.line})` : '';
    const through =
      next && ` through “${next.table.title}” (${next.table.file}:${next.table.line})`;
    const reason = table.generator
      ? `“${table.title}” can never end: it goes on rolling${through ?? ' itself'}. Take out a link in the loop, or move it to one row of a table.`
      : `A roll on “${table.title}” can never end: every row leads to another roll${how}. Give one row a plain result.`;
    report(file, table.line, reason, { subject: table.title, cites: next && [next.table.title] });
  }
}
