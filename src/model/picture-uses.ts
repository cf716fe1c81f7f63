import { editionsOf, mediumOf } from './scope.ts';
import type { Book, Medium } from './book.ts';
import { type ArtProps, artProps } from './placement.ts';
import { type PropFault, readProps } from './props.ts';
import { eachElementWithin } from './walk.ts';

/** One `Art` in a chapter. */
export interface Use {
  art: ArtProps;
  faults: PropFault[];
  file: string;
  line: number;
  /** The editions that show it; absent for all. */
  editions: string[] | undefined;
  medium: Medium | undefined;
}

export function usesOf(book: Pick<Book, 'chapters'>): Use[] {
  const uses: Use[] = [];
  for (const { file, tree } of book.chapters) {
    eachElementWithin(tree, (node, ancestors) => {
      if (node.tagName !== 'Art') return;
      const { props: art, faults } = readProps(artProps, node.properties);
      uses.push({
        art,
        faults,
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
