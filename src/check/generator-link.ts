import { eachElement } from '../model/walk.ts';
import { isPool } from '../tables/decide/method.ts';
import { wordsOf } from '../tables/text.ts';
import { defineRule, eachTable } from './rule.ts';

export const generatorLink = defineRule({
  id: 'generator-link',
  severity: 'warning',
  summary: 'A link in a generator that leads to no one table, and so is not rolled.',
  check: (manuscript, report) =>
    eachTable(({ table, file, choice }) => {
      if (!table.generator) return;
      const parts = table.rows.flatMap(({ cells }) => cells.flat());
      eachElement(choice.candidates[0].node, (node) => {
        const { href, dataTable } = node.properties;
        const linked = manuscript.tables.find((each) => each.table.id === dataTable)?.table;
        const isRolled = parts.some((part) => part.type === 'table' && part.table === dataTable);
        if (node.tagName === 'a' && linked && isPool(linked) && !isRolled) {
          const reason = `“${linked.title}” is rolled with a pool whose size the reader gives, so \`${wordsOf(node)}\` is not replaced. Link to a table with fixed dice, as \`:::roller{dice=3${linked.dice}kh1}\` gives.`;
          report(file, node, reason, { subject: wordsOf(node) });
        }
        if (node.tagName !== 'a' || dataTable || !/^[^:/#]+\.html(#|$)/.test(String(href))) return;
        const reason = `\`${wordsOf(node)}\` leads to no one table, so these words are not replaced. Link to a heading with just one table under it, or give the table an id with \`:::roller{#its-id}\` and link to that.`;
        report(file, node, reason, { subject: wordsOf(node) });
      });
    })(manuscript, report),
});
