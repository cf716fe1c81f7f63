import type { Element, Root } from 'hast';
import type { BookTable } from '../model/book.ts';
import { eachElement } from '../model/walk.ts';
import { labelCall } from './cells/calls.ts';
import type { Choice } from './found.ts';
import type { Section, Candidate } from './candidates.ts';
import { wordsOf } from './text.ts';
import { vocabulary } from './vocabulary.ts';

export interface Link {
  node: Element;
  href: string;
  request?: RollRequest;
}

/**
 * How a link asks for a roll. `order`: the words before it do. `call`: it stands for the result, as
 * in a generator, so whatever it leads to rolls.
 */
export type RollRequest = 'order' | 'call';

/** More words than this under a heading make it a passage with a table in it, such as a spell. */
const LONGEST_PREAMBLE = 400;

export function linksIn(tree: Root): Link[] {
  const links: Link[] = [];
  const generated = new Set<Element>();
  const gather = (parent: Root | Element, before: string): void => {
    for (const node of parent.children) {
      if (node.type === 'text') before = (before + node.value).slice(-40);
      if (node.type !== 'element') continue;
      const { href } = node.properties;
      if (node.tagName === 'a' && typeof href === 'string') {
        const rolled = vocabulary.rolling.test(
          `${before.replace(/.*[.;!?]/s, '')} ${wordsOf(node)}`,
        );
        const called = node.data?.call ?? generated.has(node);
        links.push({ node, href, request: called ? 'call' : rolled ? 'order' : undefined });
      } else if (/^(b|em|i|strong)$/.test(node.tagName)) gather(node, before);
    }
  };
  eachElement(tree, (node) => {
    if (node.tagName === 'Generator') eachElement(node, (inner) => void generated.add(inner));
    if (!/^(a|b|em|i|strong)$/.test(node.tagName)) gather(node, '');
  });
  return links;
}

/** The addresses of a section's heading. The chapter's own has two. */
function addressesOf(slug: string, { heading }: Section): string[] {
  const page = `${slug}.html`;
  return [`${page}#${String(heading.properties.id)}`, ...(heading.tagName === 'h1' ? [page] : [])];
}

/** Tells what the book's links ask of each of a chapter's tables and lists. */
export function requestFinder(links: Link[]) {
  const requests = new Map<string, RollRequest>();
  for (const { href, request } of links)
    if (request && requests.get(href) !== 'call') requests.set(href, request);

  return (slug: string, candidates: Candidate[]) => {
    const bySection = Map.groupBy(candidates, ({ section }) => section);
    return (candidate: Candidate): RollRequest | undefined => {
      const { node, section } = candidate;
      const { id } = node.properties;
      if (id && requests.get(`${slug}.html#${String(id)}`) === 'call') return 'call';
      const headed = addressesOf(slug, section).flatMap((href) => requests.get(href) ?? []);
      if (headed.length === 0) return undefined;
      const outermost = bySection.get(section)?.filter((other) => other.within.length === 0);
      const loose = outermost?.filter(({ inDeck }) => !inDeck);
      const [only, ...more] = (loose?.length ? loose : outermost) ?? [];
      const isAlone = only === candidate && more.length === 0;
      return isAlone && headed.includes('call') ? 'call' : 'order';
    };
  };
}

/** A table under a heading: its `own`, or one further out. */
interface Headed {
  table: BookTable;
  candidate: Candidate;
  own: boolean;
  /** Of several under one heading, a link takes the lowest rank: a generator often stands beside its table. */
  rank: number;
}

/** Marks the links that lead to a table: to its own id, or to a heading with little else under it. */
export function markLinks(links: Link[], found: { table: BookTable; choice: Choice }[]): void {
  const direct = new Map<string, BookTable>();
  const headed = new Map<string, Headed[]>();
  for (const { table, choice } of found) {
    const [candidate] = choice.candidates;
    const rank = table.generator ? 3 : candidate.inDeck ? 2 : Number(choice.namedLast);
    for (const id of [
      table.anchor,
      choice.overrides.id,
      ...table.nodes.map(({ properties }) => properties.id),
    ]) {
      const href = `${table.chapter}.html#${String(id)}`;
      if (id && !direct.has(href)) direct.set(href, table);
    }
    for (let section: Section | undefined = candidate.section; section; section = section.parent) {
      for (const href of addressesOf(table.chapter, section)) {
        headed.set(href, [
          ...(headed.get(href) ?? []),
          { table, candidate, own: section === candidate.section, rank },
        ]);
      }
    }
  }

  const byId = new Map(found.map(({ table }) => [table.id, table]));
  for (const { node, href, request: rolled } of links) {
    const under = headed.get(href) ?? [];
    const own = under.filter((each) => each.own);
    const near = rolled && own.length > 0 ? own : under;
    const best = Math.min(...near.map(({ rank }) => rank));
    const [only, ...more] = near.filter(({ rank }) => rank === best);
    const isTheMatter =
      only?.own &&
      only.candidate.section.prose.slice(0, only.candidate.after).join('').length <=
        LONGEST_PREAMBLE &&
      href.includes('#');
    const isWholeChapter =
      only?.own &&
      only.candidate.section.prose.join('').length <= LONGEST_PREAMBLE * 2 &&
      only.candidate.after <= 2;
    const table =
      direct.get(href) ??
      (more.length === 0 && (rolled || isTheMatter || (!href.includes('#') && isWholeChapter))
        ? only?.table
        : undefined);
    // An id that the author gave is the same in every chapter.
    const afar = rolled === 'call' && !table ? byId.get(href.replace(/.*#/, '')) : undefined;
    if (afar) node.properties.href = `${afar.chapter}.html#${afar.anchor}`;
    const linked = table ?? afar;
    if (linked) node.properties.dataTable = linked.id;
    if (linked && node.data?.call) labelCall(node, linked);
  }
}
