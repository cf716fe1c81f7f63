import { gapsIn, runOn } from './gaps.ts';
import { rowLine } from './rows.ts';
import { defineRule, eachTable } from './rule.ts';

export const tableSwallowed = defineRule({
  id: 'table-swallowed',
  severity: 'warning',
  summary: 'A missing row that has run into the cell above.',
  check: eachTable((found, report) => {
    for (const gap of gapsIn(found)) {
      const lost = runOn(found, gap);
      if (!lost) continue;
      const reason = `“${found.table.title}” has no row for ${gap.min}, which seems to have run into this one, at \`${lost}\`. Start a new row there.`;
      report(found.file, rowLine(found, gap.after ?? 0), reason, {
        subject: lost,
        cites: [found.table.title],
      });
    }
  }),
});
