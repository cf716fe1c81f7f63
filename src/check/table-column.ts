import type { Element } from 'hast';
import { eachElement } from '../model/walk.ts';
import { didYouMean, nearest } from '../markdown/report.ts';
import { columnNamed, namesTable } from '../tables/cells/columns.ts';
import { wordsOf } from '../tables/text.ts';
import { defineRule, type Manuscript, type Report } from './rule.ts';

export const tableColumn = defineRule({
  id: 'table-column',
  severity: 'warning',
  summary: 'A link or a call that asks for a column which its table lacks.',
  check: checkColumns,
});

function checkColumns({ pages, tables }: Manuscript, report: Report): void {
  const byId = new Map(tables.map(({ table }) => [table.id, table]));
  const holders = new Map<Element, 'generator' | 'row'>();
  for (const { table } of tables) {
    for (const node of table.nodes) {
      eachElement(node, (inner) => {
        if (inner.tagName === 'a') holders.set(inner, table.generator ? 'generator' : 'row');
      });
    }
  }

  for (const { tree, file } of pages) {
    eachElement(tree, (node) => {
      const linked = node.tagName === 'a' && byId.get(String(node.properties.dataTable));
      if (!linked || linked.columns.length < 2) return;
      const { call } = node.data ?? {};
      const name = call ? call.column : holders.has(node) && wordsOf(node);
      if (!name || columnNamed(linked, name) !== undefined) return;
      if (!call && namesTable(linked, name)) return;
      const known = linked.columns.filter(Boolean);
      const near = nearest(name, known);
      const slip = didYouMean(near);
      // In a row, a link's words are mostly just words.
      if (known.length === 0 || (!call && holders.get(node) === 'row' && !slip)) return;
      const whole = call ? '' : `, or \`${linked.title}\` for them all`;
      const mend =
        slip || ` Write one of ${known.map((each) => `\`${each}\``).join(', ')}${whole}.`;
      report(
        file,
        node,
        `“${linked.title}” has no column \`${name}\`, so its whole row is taken.${mend}`,
        { subject: name, cites: [linked.title], instead: near },
      );
    });
  }
}
