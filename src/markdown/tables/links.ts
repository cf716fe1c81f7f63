import type { Element, Root } from 'hast';
import type { BookTable } from '../../model/book.ts';
import { eachElement } from '../../model/walk.ts';
import type { Choice } from './choose.ts';
import type { Section, Candidate } from './candidates.ts';
import { wordsOf } from './text.ts';
import { vocabulary } from './vocabulary.ts';

export interface Link {
  node: Element;
  href: string;
  /** The words just before it ask for a roll. */
  rolled: boolean;
}

/** More words than this under a heading make it a passage with a table in it, such as a spell. */
const LONGEST_PREAMBLE = 400;

export function linksIn(tree: Root): Link[] {
  const links: Link[] = [];
  const gather = (parent: Root | Element, before: string): void => {
    for (const node of parent.children) {
      if (node.type === 'text') before = (before + node.value).slice(-40);
      if (node.type !== 'element') continue;
      const { href } = node.properties;
      if (node.tagName === 'a' && typeof href === 'string') {
        const rolled = vocabulary.rolling.test(
          `${before.replace(/.*[.;!?]/s, '')} ${wordsOf(node)}`,
        );
        links.push({ node, href, rolled });
      } else if (/^(b|em|i|strong)$/.test(node.tagName)) gather(node, before);
    }
  };
  eachElement(tree, (node) => {
    if (!/^(a|b|em|i|strong)$/.test(node.tagName)) gather(node, '');
  });
  return links;
}

/** The addresses of a section's heading. The chapter's own has two. */
export function addressesOf(slug: string, { heading }: Section): string[] {
  const page = `${slug}.html`;
  return [`${page}#${String(heading.properties.id)}`, ...(heading.tagName === 'h1' ? [page] : [])];
}

/** Marks the links that lead to a table: to its own id, or to the heading that it is the matter of. */
export function markLinks(links: Link[], found: { table: BookTable; choice: Choice }[]): void {
  const direct = new Map<string, BookTable>();
  const headed = new Map<string, { table: BookTable; candidate: Candidate; own: boolean }[]>();
  for (const { table, choice } of found) {
    const [candidate] = choice.candidates;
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
          { table, candidate, own: section === candidate.section },
        ]);
      }
    }
  }

  for (const { node, href, rolled } of links) {
    const under = headed.get(href) ?? [];
    const own = under.filter((each) => each.own);
    const [only, ...more] = rolled ? (own.length > 0 ? own : under) : under;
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
    if (table) node.properties.dataTable = table.id;
  }
}
