import path from 'pathe';
import type { Source } from '../model/source.ts';
import { statementsIn } from '../markdown/code/names.ts';
import { didYouMean, nearest } from '../markdown/report.ts';
import { defineRule } from './rule.ts';

export const mdxImport = defineRule({
  id: 'mdx-import',
  severity: 'error',
  summary: "An `import` of a file that the book's folder lacks.",
  check({ pages, source }, report) {
    for (const { tree, file } of pages) {
      for (const statement of statementsIn(tree)) {
        const written = 'source' in statement && statement.source?.value;
        if (typeof written !== 'string' || !written.startsWith('.')) continue;
        const folder = path.dirname(file.path);
        if (isFound(path.join(folder, written.replace(/\?.*/, '')), source)) continue;
        const choices = source.files.map((name) => `./${path.relative(folder, name)}`);
        const instead = nearest(written, choices);
        const hint = didYouMean(instead) || ' Its path starts from this chapter’s folder.';
        report(file, statement.loc?.start.line, `Cannot find \`${written}\` to import.${hint}`, {
          subject: written,
          instead,
        });
      }
    }
  },
});

/** The bundler takes a name without its extension, `.js` for `.ts`, and a folder for its index. */
function isFound(name: string, source: Source): boolean {
  const stem = name.replace(/\.[cm]?jsx?$|\/$/, '');
  const spellings = ['js', 'mjs', 'jsx', 'ts', 'mts', 'tsx', 'json'].flatMap((extension) => [
    `${stem}.${extension}`,
    `${stem}/index.${extension}`,
  ]);
  // Code may come from outside the book, where only the build looks.
  return [name, `${stem}/package.json`, ...spellings].some((each) =>
    [undefined, 'outside'].includes(source.faultOf(each)),
  );
}
