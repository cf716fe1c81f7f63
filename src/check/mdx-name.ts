import { walk } from '../model/walk.ts';
import { declaredNames, namesIn, programsIn } from '../markdown/code/names.ts';
import { didYouMean, lineOf, nearest } from '../markdown/report.ts';
import { defineRule } from './rule.ts';

/** What MDX and Astro give every chapter. */
const GIVEN = ['props', 'frontmatter', 'file', 'url', 'getHeadings', 'Fragment', 'arguments'];

export const mdxName = defineRule({
  id: 'mdx-name',
  severity: 'error',
  summary: 'A name in `{braces}` that an `.mdx` chapter neither imports nor exports.',
  check({ pages }, report) {
    for (const { tree, file } of pages.filter((page) => /\.mdx$/i.test(page.file.path))) {
      const declared = declaredNames(tree);
      const tested: string[] = String(file).match(/(?<=\btypeof\s+)[\w$]+/g) ?? [];
      const known = new Set([...declared, ...GIVEN, ...tested]);
      walk(tree, (node) => {
        for (const { name, line, inFunction } of programsIn(node).flatMap(
          (code) => namesIn(code).used,
        )) {
          // An exported function may never be called here, or only in a browser.
          if (known.has(name) || name in globalThis || (inFunction && node.type === 'mdxjsEsm'))
            continue;
          const instead = nearest(name, declared);
          const hint =
            didYouMean(instead) ||
            ` For plain braces, write \`\\{\`; for a value, put \`export const ${name} = …\` at the top.`;
          report(file, line ?? lineOf(node), `\`${name}\` is not defined.${hint}`, {
            subject: name,
            instead,
          });
        }
      });
    }
  },
});
