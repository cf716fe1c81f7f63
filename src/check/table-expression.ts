import { SKIP, walk } from '../model/walk.ts';
import { programsIn } from '../markdown/code/names.ts';
import { defineRule, eachTable } from './rule.ts';

export const tableExpression = defineRule({
  id: 'table-expression',
  severity: 'warning',
  summary: 'Code in a row of an `.mdx` table, which a roll leaves out.',
  check: eachTable(({ table, file }, report) => {
    walk({ type: 'root', children: table.nodes }, (node) => {
      if (node.type !== 'mdxTextExpression' && node.type !== 'mdxFlowExpression') return;
      // Braces round a comment give nothing on the page either.
      if (!programsIn(node).some(({ body }) => body.length > 0)) return SKIP;
      const subject = `{${node.value.trim().slice(0, 40)}}`;
      const reason = `\`${subject}\` shows on the page, but a roll on “${table.title}” runs no code and leaves it out. Write the words, or name a plain value, as in \`export const fee = 12\`.`;
      report(file, node, reason, { subject, cites: [table.title] });
      return SKIP;
    });
  }),
});
