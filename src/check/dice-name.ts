import { nearest } from '../markdown/report.ts';
import { eachElement } from '../model/walk.ts';
import { isLabel, labelsIn } from '../tables/dice/labels.ts';
import { wordsOf } from '../tables/text.ts';
import { defineRule } from './rule.ts';

export const diceName = defineRule({
  id: 'dice-name',
  severity: 'warning',
  summary: 'Dice that add a near miss for one of a sheet’s labels, as in `2d6+Girp`.',
  check({ pages }, report) {
    const labels = labelsIn(pages);
    if (labels.length === 0) return;
    for (const { tree, file } of pages) {
      eachElement(tree, (node, index, parent) => {
        const after = parent.children[index + 1];
        if (node.tagName !== 'Dice' || after?.type !== 'text') return;
        const [, subject] = /^ ?\+ ?(\p{Lu}\p{L}{2,})/u.exec(after.value) ?? [];
        const instead = subject && !isLabel(subject, labels) && nearest(subject, labels);
        if (!instead) return;
        const reason = `No sheet has a number called \`${subject}\`, so ${wordsOf(node)} is rolled without it. Did you mean \`${instead}\`?`;
        report(file, parent.position ? parent : node, reason, { subject, instead });
      });
    }
  },
});
