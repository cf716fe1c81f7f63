import { BLOCKS, directiveName } from '../blocks/index.ts';
import { eachElement } from '../model/walk.ts';
import { isBlank } from '../markdown/cut/index.ts';
import { sourceOf } from '../markdown/report.ts';
import { defineRule } from './rule.ts';

export const blockContent = defineRule({
  id: 'block-content',
  severity: 'warning',
  summary:
    'Text inside a block that takes none, such as `:::page-break`. It is shown after the block.',
  check({ pages }, report) {
    for (const { tree, file } of pages) {
      eachElement(tree, (node) => {
        if (BLOCKS.get(node.tagName)?.content !== 'none' || node.children.every(isBlank)) return;
        const [name, form] = sourceOf(file, node).startsWith('<')
          ? [`<${node.tagName}>`, `as \`<${node.tagName} />\``]
          : [directiveName(node.tagName), 'alone on its line, with two colons and no closing line'];
        const caption = node.tagName === 'Art' ? ' A caption is `title="…"`.' : '';
        report(
          file,
          node,
          `\`${name}\` takes no text, so what it holds is shown after it. Write it ${form}.${caption}`,
          { subject: name },
        );
      });
    }
  },
});
