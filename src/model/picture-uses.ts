import type { Element, Parents } from 'hast';
import { editionsOf, mediumOf } from './scope.ts';
import { visitParents } from 'unist-util-visit-parents';
import type { Book, Medium } from './book.ts';
import { type ArtProps, readProps } from './placement.ts';

/** One `Art` in a chapter. */
export interface Use {
  art: ArtProps;
  faults: string[];
  file: string;
  line: number;
  /** The editions that show it; absent for all. */
  editions: string[] | undefined;
  medium: Medium | undefined;
}

export function usesOf(book: Book): Use[] {
  const uses: Use[] = [];
  for (const { file, tree } of book.chapters) {
    visitParents(tree, 'element', (node: Element, ancestors: Parents[]) => {
      if (node.tagName !== 'Art') return;
      uses.push({
        ...readProps(node.properties),
        file,
        line: Number(node.properties.dataLine ?? node.position?.start.line ?? 1),
        editions: editionsOf(ancestors),
        medium: mediumOf(ancestors),
      });
    });
  }
  return uses;
}

export const shownIn = (use: Use, edition: string): boolean =>
  use.editions?.includes(edition) ?? true;
