import { hiddenBy } from '../markdown/hidden/styles.ts';
import type { Edition } from '../model/edition.ts';
import type { Draft } from './drafts.ts';
import type { Hidden } from './leave-out.ts';

/** The passages that the author's own style sheets hide in all these editions, on screen and on paper. */
export function styledAway(editions: Edition[], drafts: Draft[]): Hidden {
  const sheets = editions.flatMap(({ style }) =>
    ['web', 'print'].map((medium) =>
      style
        .filter((sheet) => sheet.owner === 'author' && ['all', medium].includes(sheet.medium))
        .map(({ css }) => css)
        .join('\n'),
    ),
  );
  const trees = drafts.map(({ tree }) => tree);
  const tests = [...new Set(sheets)].map((css) => hiddenBy(css, trees));
  return { chapter: () => undefined, passage: (node) => tests.every((hides) => hides(node)) };
}
