import { eachElement } from '../model/walk.ts';
import { wordsOf } from '../tables/text.ts';
import { defineRule, eachTable } from './rule.ts';

export const generatorLink = defineRule({
  id: 'generator-link',
  severity: 'warning',
  summary: 'A link in a generator that leads to no one table, and so is not rolled.',
  check: eachTable(({ table, file, choice }, report) => {
    if (!table.generator) return;
    eachElement(choice.candidates[0].node, (node) => {
      const { href, dataTable } = node.properties;
      if (node.tagName !== 'a' || dataTable || !/^[^:/#]+\.html(#|$)/.test(String(href))) return;
      const reason = `\`${wordsOf(node)}\` leads to no one table, so these words are not replaced. Link to a heading with just one table under it, or give the table an id with \`:::roller{#its-id}\` and link to that.`;
      report(file, node, reason, { subject: wordsOf(node) });
    });
  }),
});
