import type { Root } from 'hast';
import { eachElement } from '../../../model/walk.ts';
import { type Dialect, oneLine } from './reader/dialect.ts';
import { leaf } from './reader/nodes.ts';

/** Marks the breaks that were placed for another tool's pages. */
const foreign = { class: 'foreign-break' };

/** The page and column breaks of LaTeX, Homebrewery and GM Binder. */
export const pageBreaks: Dialect = {
  blocks: [
    oneLine(/^\\(newpage|clearpage|page(break(num)?)?)(\[\d\]| *\{[^{}]*\})?$/i, () => [
      leaf('page-break', foreign),
    ]),
    oneLine(/^\\cleardoublepage$/, () => [leaf('page-break', { ...foreign, to: 'right' })]),
    oneLine(/^\\column(break)?$/, () => [leaf('column-break', foreign)]),
  ],
};

/** Removes the mark from other tools' breaks and, unless they are to be kept, the breaks too. */
export function settleBreaks(tree: Root, keep: boolean): void {
  eachElement(tree, ({ tagName, properties }, index, parent) => {
    if (!tagName.endsWith('Break') || properties.class !== foreign.class) return;
    delete properties.class;
    if (keep) return;
    parent.children.splice(index, 1);
    return index;
  });
}
