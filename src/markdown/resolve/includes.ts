import type { Element, ElementContent, Properties, Root } from 'hast';
import { h } from 'hastscript';
import type { VFile } from 'vfile';
import { blockNode } from '../../blocks/block.ts';
import { isWithinCode, sectionAt, type Spot } from '../../blocks/parts/passage.ts';
import type { BookTable } from '../../model/book.ts';
import { eachElementWithin, walk } from '../../model/walk.ts';
import type { FrontMatter } from '../parse/front-matter.ts';
import { didYouMean, nearest, refuse, warn } from '../report.ts';
import { Anchors } from './links/anchors.ts';
import type { LinkEnds } from './links/index.ts';
import { findPage, indexPages, type Named } from './links/pages.ts';
import { copyOf } from './repeat.ts';

/** Nodes in all of a book's copies. Passages that repeat one another could otherwise double without end. */
const MOST_COPIED = 200_000;

interface Page extends Named {
  tree: Root;
  file: VFile;
  lineage: FrontMatter[];
}

interface Place extends Spot {
  page: Page;
}

const isSecret = ({ page, ancestors }: Place) =>
  page.lineage.find(({ secret }) => secret !== undefined)?.secret === true ||
  ancestors.some((outer) => 'tagName' in outer && outer.tagName === 'Secret');

function placesIn(page: Page, wanted: (node: Element) => boolean): Place[] {
  const places: Place[] = [];
  eachElementWithin(page.tree, (node, ancestors) => {
    if (wanted(node)) places.push({ page, node, ancestors: [...ancestors] });
  });
  return places;
}

/**
 * Fills each `Include` with a copy of what it names. A copy of the book that leaves that out is
 * resolved without it, so only the `Include` is left to drop. Gives where each one led.
 */
export function fillIncludes(pages: Page[], tables: BookTable[]): LinkEnds[] {
  const includes = pages.flatMap((page) => placesIn(page, ({ tagName }) => tagName === 'Include'));
  if (includes.length === 0) return [];
  const find = targetFinder(pages);
  const ends: LinkEnds[] = [];
  // By each one's props, since a section is made of shallow copies.
  const passages = new Map<Properties, { place: Place; nodes: ElementContent[] }>();

  for (const place of includes) {
    const { node, page } = place;
    const subject = String(node.properties.from ?? '').trim();
    // No link's address begins so.
    const written = `::${subject}`;
    const target = page.file.data.leftOut?.has(written) ? undefined : find(subject, place);
    if (!target) {
      delete node.properties.from;
      continue;
    }
    const id = String(target.node.properties.id);
    ends.push({ from: page.file.path, written, to: target.page.file.path, id });
    let nodes = sectionAt(target);
    if (isSecret(target) && !isSecret(place)) {
      const reason = `\`${subject}\` is secret, so players won't see it here either. Put this line in \`:::secret\` to say that you mean that.`;
      warn(page.file, 'include-secret', node, reason, { subject });
      nodes = [blockNode('Secret', {}, nodes)];
    }
    passages.set(node.properties, { place, nodes });
  }

  const copies = new Map<Element, ElementContent[]>();
  const open = new Set<Element>();
  let copied = 0;
  function copyFor({ properties }: Element): ElementContent[] {
    const passage = passages.get(properties);
    if (!passage || copied > MOST_COPIED) return [];
    const {
      node: include,
      page: { file },
    } = passage.place;
    const subject = String(include.properties.from);
    if (open.has(include)) {
      const reason = `\`${subject}\` holds this line, or repeats a passage that does, so it would never end. Repeat a smaller part.`;
      refuse(file, 'include-loop', include, reason, { subject });
      passages.delete(properties);
      return [];
    }
    open.add(include);
    let hasCode = false;
    const source = { tables, copyFor, skipCode: () => (hasCode = true) };
    const copy =
      structuredClone(copies.get(include)) ?? passage.nodes.flatMap((node) => copyOf(node, source));
    open.delete(include);
    copies.set(include, copy);
    if (hasCode) {
      const reason = `\`${subject}\` holds code or a component, which runs only in its own place and is left out here. Link to it instead.`;
      warn(file, 'include-target', include, reason, { subject });
    }
    const hadRoom = copied <= MOST_COPIED;
    walk({ type: 'root', children: copy }, () => void copied++);
    if (hadRoom && copied > MOST_COPIED) {
      const reason = `The book's repeated passages pass the limit of ${MOST_COPIED} parts here. Repeat less, or link to it.`;
      refuse(file, 'include-loop', include, reason, { subject });
    }
    return copy;
  }
  // Only once all are copied, since one may stand in another's passage.
  const filled = includes.map(({ node }) => copyFor(node));
  includes.forEach(({ node }, at) => {
    if (filled[at]?.length)
      node.children.unshift(h('.included', { dataUnsearched: '' }, filled[at]));
  });
  return ends;
}

/** Finds what `#eel` or `beasts.md#eel` names, or says why it can't. An id alone may be in any chapter. */
function targetFinder(pages: Page[]) {
  const index = indexPages(pages);
  const anchors = new Map(pages.map((page) => [page, new Anchors(page.tree)]));
  const targets = new Map(
    pages.map((page) => [
      page,
      placesIn(page, ({ tagName, properties }) => Boolean(properties.id) && tagName !== 'Edition'),
    ]),
  );
  const placeOf = (page: Page, fragment: string) => {
    const id = anchors.get(page)?.find(fragment);
    return targets
      .get(page)
      ?.find(({ node }) => (fragment ? node.properties.id === id : node.tagName === 'h1'));
  };

  return (subject: string, { node, page }: Place): Place | undefined => {
    const named = subject ? findPage(subject, page, index) : undefined;
    const isAnywhere = subject.startsWith('#') || !(named || subject.includes('#'));
    const fragment = named?.fragment ?? subject;
    const near = placeOf(named?.to ?? page, fragment);
    const afar = isAnywhere && !near ? pages.flatMap((each) => placeOf(each, fragment) ?? []) : [];
    const [found, other] = subject ? (near ? [near] : afar) : [];
    const say = (reason: string, instead?: string) =>
      void warn(page.file, 'include-target', node, reason, { subject, instead });

    if (!found) {
      const choices = [...(isAnywhere ? pages : named ? [named.to] : [])].flatMap((each) =>
        [...(anchors.get(each)?.ids ?? [])].map((id) => `${subject.replace(/#?[^#]*$/, '')}#${id}`),
      );
      const instead = nearest(subject, choices);
      const advice =
        didYouMean(instead) ||
        ' Name a stat block, a heading or an id, as in `::include[#mire-eel]`.';
      return say(
        `Nothing in the book is called \`${subject}\`, so nothing is repeated here.${advice}`,
        instead,
      );
    }
    if (isWithinCode(found.ancestors))
      return say(
        `\`${subject}\` is inside a component, which alone can show it. Link to it instead.`,
      );
    if (other) {
      const instead = `${found.page.file.path}#${fragment}`;
      say(
        `Both \`${found.page.file.path}\` and \`${other.page.file.path}\` have \`${subject}\`, and the first is repeated. Say which, as in \`${instead}\`.`,
        instead,
      );
    }
    return found;
  };
}
