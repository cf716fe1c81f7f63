import type { Element, ElementContent, Parents, Root } from 'hast';
import type { RenderContext } from '../../model/context.ts';
import { isHeading, isNamed } from '../../model/elements.ts';
import { editionsOf, mediumOf } from '../../model/scope.ts';
import { eachElementWithin, isSpace } from '../../model/walk.ts';
import { isBuiltIn } from '../block.ts';
import { findAll } from './elements.ts';

/** Blocks that only arrange their text. A section runs on past the end of one. */
const LAYOUT = /^(Columns|Wide|Keep|Page|Spread|div)$/;
/** Blocks whose headings are their own, and begin no section. */
const BOXES = /^(Aside|Handout|StatBlock|Sheet)$/;
/** A map within a passage would quote the passage again. */
const MAPS = /^(Map|HexMap|Dungeon|PointMap)$/;

export interface Spot {
  node: Element;
  ancestors: Parents[];
}

const indexes = new WeakMap<Root, Map<string, Spot[]>>();

function spotsIn(tree: Root): Map<string, Spot[]> {
  let index = indexes.get(tree);
  if (!index) {
    const spots: Spot[] = [];
    eachElementWithin(tree, (node, ancestors) => {
      if (node.properties.id) spots.push({ node, ancestors: [...ancestors] });
    });
    index = Map.groupBy(spots, ({ node }) => String(node.properties.id));
    index.set(
      '',
      spots.filter(({ node }) => node.tagName === 'h1'),
    );
    indexes.set(tree, index);
  }
  return index;
}

/** The element that a link within the book leads to, if this edition and medium show it. */
export function spotAt(href: string, { book, edition, medium }: RenderContext): Spot | undefined {
  const [page, id = ''] = href.split('#');
  const chapter = book.chapters.find(({ slug }) => page === `${slug}.html`);
  return (chapter && spotsIn(chapter.tree).get(id))?.find(
    ({ ancestors }) =>
      (editionsOf(ancestors)?.includes(edition.id) ?? true) &&
      (mediumOf(ancestors) ?? medium) === medium,
  );
}

/** Some nodes as far as a heading of this rank or higher, which may stand inside a block. */
function upTo(
  rank: string,
  nodes: ElementContent[],
  without?: RegExp,
): { kept: ElementContent[]; ends: boolean } {
  const kept: ElementContent[] = [];
  for (const node of nodes) {
    if (node.type !== 'element' || BOXES.test(node.tagName)) kept.push(node);
    else if (isHeading(node) && node.tagName <= rank) return { kept, ends: true };
    else if (!without?.test(node.tagName) && !('dataFootnotes' in node.properties)) {
      const within = upTo(rank, node.children, without);
      if (!within.ends || !within.kept.every(isSpace))
        kept.push({ ...node, children: within.kept });
      if (within.ends) return { kept, ends: true };
    }
  }
  return { kept, ends: false };
}

/** What follows a node, in its own parent and then in each layout block round that. */
function after({ node, ancestors }: Spot): ElementContent[] {
  const parent = ancestors.at(-1);
  const siblings = (parent?.children ?? []) as ElementContent[];
  const later = siblings.slice(siblings.indexOf(node) + 1);
  const runsOn = isNamed(parent, LAYOUT);
  return runsOn ? [...later, ...after({ node: parent, ancestors: ancestors.slice(0, -1) })] : later;
}

/** True within an author's component, which may be hiding what it holds. */
export const isWithinCode = (ancestors: readonly Parents[]): boolean =>
  ancestors.some((outer) =>
    outer.type === 'element'
      ? /^[A-Z]/.test(outer.tagName) && !isBuiltIn(outer.tagName)
      : outer.type !== 'root',
  );

/** A heading with its whole section, less any blocks `without`; or else the one element. */
export function sectionAt(spot: Spot, without?: RegExp): ElementContent[] {
  const { node } = spot;
  if (node.tagName === 'li') return [{ ...node, tagName: 'div', properties: {} }];
  return isHeading(node) ? [node, ...upTo(node.tagName, after(spot), without).kept] : [node];
}

/** What a link on a map leads to. */
export function passageAt(href: string, context: RenderContext): ElementContent[] {
  const spot = spotAt(href, context);
  if (!spot) return [];
  return sectionAt(spot, MAPS)
    .filter((part) => findAll([part], MAPS).length === 0)
    .map((part) => {
      // It is shown out of its place, where a heading would break the page's outline.
      if (!isHeading(part)) return part;
      const className = ['map-place-title', 'block-label'];
      return { ...part, tagName: 'div', properties: { className } };
    });
}
