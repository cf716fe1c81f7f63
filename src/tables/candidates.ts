import type { Element, Nodes, Parents, Root } from 'hast';
import { BLOCKS } from '../blocks/index.ts';
import { isNamed } from '../model/elements.ts';
import { editionsOf } from '../model/scope.ts';
import { childrenNamed, wordsOf } from './text.ts';

export interface Section {
  heading: Element;
  /** Its paragraphs, down to the next heading of any level. */
  prose: string[];
  parent?: Section;
}

/** A table, a list or a generator, with the words around it. */
export interface Candidate {
  node: Element;
  parent: Parents;
  /** The `Roller` that the author put round it. */
  roller?: Element;
  /** The tables and lists that it stands in. */
  within: Element[];
  section: Section;
  /** How many of the section's paragraphs come before it. */
  after: number;
  /** The paragraphs since the last heading, table or list. */
  intro: string[];
  /** It holds the cards of a deck, so a link to its heading means something else, if it can. */
  inDeck: boolean;
  /** The paragraph just above, if any. */
  lead: string;
  /** The paragraph just below, unless another table or list follows under the same heading. */
  below?: string | undefined;
  /** Its `caption`, or a line above that is all bold. */
  caption: string;
  editions?: string[];
}

const inline = /^(a|b|br|code|Dice|em|i|mark|small|span|strong|sub|sup|u)$/;

/** Lists a chapter's tables and lists, in order. */
export function findCandidates(tree: Root): Candidate[] {
  const candidates: Candidate[] = [];
  let section: Section | undefined;
  let intro: string[] = [];
  let caption = '';
  let latest: Candidate | undefined;

  const say = (text: string, isCaption = false) => {
    if (!text) return;
    if (latest && latest.section === section) latest.below ??= text;
    intro.push(text);
    caption = isCaption ? text : '';
    section?.prose.push(text);
  };

  const visit = (parent: Parents, ancestors: Parents[], within: Element[], roller?: Element) => {
    let loose: Nodes[] = [];
    const flush = () => {
      if (loose.length > 0)
        say(wordsOf({ type: 'root', children: loose } as Root), isAllBold(loose));
      loose = [];
    };
    for (const node of parent.children) {
      if (node.type === 'text' || isNamed(node, inline)) {
        loose.push(node);
        continue;
      }
      flush();
      if (!('children' in node)) continue;
      const name = node.type === 'element' ? node.tagName : '';
      const inner = [...ancestors, node];
      if (node.type !== 'element') visit(node, inner, within, roller);
      else if (/^h[1-6]$/.test(name)) {
        let above = section;
        while (above && above.heading.tagName >= name) above = above.parent;
        section = { heading: node, prose: [], parent: above };
        [intro, caption] = [[], ''];
      } else if (/^(table|ol|ul|Generator)$/.test(name) && section) {
        const own = childrenNamed(node, /^caption$/)
          .map(wordsOf)
          .join(' ');
        const [after, editions] = [section.prose.length, editionsOf(ancestors)];
        if (latest?.section === section) latest.below = undefined;
        latest = undefined;
        const candidate: Candidate = {
          node,
          parent,
          roller,
          within,
          section,
          after,
          intro,
          lead: intro.at(-1) ?? '',
          inDeck: ancestors.some((outer) => 'tagName' in outer && outer.tagName === 'Cards'),
          caption: own || caption,
          editions,
        };
        candidates.push(candidate);
        [intro, caption] = [[], ''];
        if (/^[ou]l$/.test(name)) visit(node, inner, [...within, node]);
        if (within.length === 0) latest = candidate;
        [intro, caption] = [[], ''];
      } else if (
        name !== 'pre' &&
        !BLOCKS.get(name)?.neverRolls &&
        !('dataFootnotes' in node.properties)
      ) {
        if (name === 'Aside') say(String(node.properties.title ?? ''), true);
        if (name === 'li') [intro, caption] = [[], ''];
        visit(node, inner, within, name === 'Roller' ? node : roller);
      }
    }
    flush();
  };
  visit(tree, [], []);
  return candidates;
}

function isAllBold(nodes: Nodes[]): boolean {
  const [only, ...more] = nodes.filter((node) => node.type !== 'text' || /[^\s:]/.test(node.value));
  return more.length === 0 && isNamed(only, /^(b|strong)$/);
}
