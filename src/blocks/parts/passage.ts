import type { Element, ElementContent, Parents, Root } from 'hast';
import type { RenderContext } from '../../model/context.ts';
import { editionsOf, mediumOf } from '../../model/scope.ts';
import { eachElementWithin } from '../../model/walk.ts';
import { findAll, isNamed, wordsIn } from './elements.ts';

/** In characters. A link to a whole chapter gives only its start. */
const LONGEST = 3000;

interface Spot {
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

/** What a link leads to: a heading with its section, or else the one element. */
export function passageAt(href: string, context: RenderContext): ElementContent[] {
  const spot = spotAt(href, context);
  if (!spot) return [];
  const { node, ancestors } = spot;
  const siblings = (ancestors.at(-1)?.children ?? []) as ElementContent[];
  const passage: ElementContent[] = [node];
  let length = 0;
  for (const next of isNamed(node, /^h\d$/) ? siblings.slice(siblings.indexOf(node) + 1) : []) {
    // The next section may begin inside a block, such as a secret or a page.
    const ends = findAll([next], /^(h\d|Aside|Handout|StatBlock)$/).some(
      ({ tagName }) => /^h/.test(tagName) && tagName <= node.tagName,
    );
    if (ends || length > LONGEST) break;
    length += wordsIn([next]).length;
    passage.push(next);
  }
  return passage
    .filter((part) => findAll([part], /^(Map|HexMap|Dungeon|PointMap|Cards)$/).length === 0)
    .filter((part) => part.type !== 'element' || !('dataFootnotes' in part.properties))
    .map((part) => {
      // It is shown out of its place, where a heading would break the page's outline.
      if (!isNamed(part, /^(h\d|li)$/)) return part;
      const className = part.tagName === 'li' ? undefined : ['map-place-title', 'block-label'];
      return { ...part, tagName: 'div', properties: { className } };
    });
}
