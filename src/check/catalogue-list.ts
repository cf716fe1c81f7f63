import { chapterNames, columnsIn, valueOf } from '../blocks/catalogue.ts';
import { findAll, wordsIn } from '../blocks/parts/elements.ts';
import { statBlocksIn } from '../blocks/parts/stat-values.ts';
import { didYouMean, nearest } from '../markdown/report.ts';
import type { Page } from '../tables/found.ts';
import { defineRule, eachBlock } from './rule.ts';

/** A book in one file gets its chapters later, from its top headings. */
function namesOf({ slug, file, tree }: Page): string[] {
  const titles = findAll(
    tree.children.filter((node) => node.type === 'element'),
    /^h\d$/,
  ).filter(({ tagName, data }) => tagName === 'h1' || data?.wasTop);
  return titles.flatMap((title) =>
    chapterNames({ slug, file: file.path, title: wordsIn([title]) }),
  );
}

export const catalogueList = defineRule({
  id: 'catalogue-list',
  severity: 'warning',
  summary:
    'A catalogue with nothing to list, or that names a chapter or a column that there isn’t.',
  check(manuscript, report) {
    eachBlock(/^Catalogue$/, (node, file) => {
      const { chapter, columns } = node.properties;
      const wanted = chapter?.toString().toLowerCase();
      const pages = manuscript.pages.filter((page) => !wanted || namesOf(page).includes(wanted));
      if (wanted && pages.length === 0) {
        const instead = nearest(wanted, manuscript.pages.flatMap(namesOf));
        const reason = `No chapter is called \`${String(chapter)}\`, so nothing is listed.${didYouMean(instead) || ' Give its title, or the name of its file.'}`;
        return report(file, node, reason, { subject: String(chapter), instead });
      }
      const entries = pages.flatMap(({ tree }) => statBlocksIn(tree));
      if (entries.length === 0) {
        return report(
          file,
          node,
          'There is nothing to list. Write a `:::stat-block[Name]` for each entry.',
        );
      }
      const labels = [...new Set(entries.flatMap(({ values }) => [...values.keys()]))];
      for (const subject of columnsIn(String(columns ?? ''))) {
        if (entries.some((entry) => valueOf(entry, subject))) continue;
        const instead = nearest(subject, labels);
        const reason = `No stat block here has a short value labelled \`${subject}\`.${didYouMean(instead) || ` Write one as \`**${subject}** 4\`.`}`;
        report(file, node, reason, { subject, instead });
      }
    })(manuscript, report);
  },
});
