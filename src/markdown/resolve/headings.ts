import GithubSlugger from 'github-slugger';
import type { Element, Nodes, Root } from 'hast';
import { h } from 'hastscript';
import type { VFile } from 'vfile';
import type { Heading } from '../../model/book.ts';
import { isHeading, levelOf } from '../../model/elements.ts';
import { lineOf, warn } from '../report.ts';
import { editionsOf, mediumOf } from '../../model/scope.ts';
import { eachElement, eachElementWithin } from '../../model/walk.ts';

declare module 'hast' {
  interface ElementData {
    /** It was written as a first-level heading. */
    wasTop?: boolean;
  }
}

function textOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && 'dataFootnoteRef' in node.properties) return '';
  if (node.type === 'element' && node.tagName === 'br') return ' ';
  return 'children' in node ? node.children.map(textOf).join('') : '';
}

/** A heading's words, without its footnote marks. */
export const headingText = (node: Element): string => textOf(node).replace(/\s+/g, ' ').trim();

/**
 * Leaves the chapter with one `h1` and its sections from `h2` down, and returns its title: the one
 * `given` in front matter, else its opening `h1`, else the `fallback`.
 */
export function settleTitle(tree: Root, given: string | undefined, fallback: string): string {
  const headings: Element[] = [];
  eachElement(tree, (node) => void (isHeading(node) && headings.push(node)));
  const [first] = headings;
  const words = first ? headingText(first) : '';
  const repeatsTitle = words.toLowerCase() === (given ?? fallback).toLowerCase();
  const tops = headings.filter((heading) => levelOf(heading) === 1);
  for (const top of tops) Object.assign(top, { data: { ...top.data, wasTop: true } });
  const several = tops.length > 1;
  const opens = first === tree.children.find((node) => node.type === 'element');
  const isTitle =
    first && words && levelOf(first) === 1
      ? !several || repeatsTitle || (opens && !given)
      : opens && repeatsTitle;

  if (first && isTitle) {
    first.tagName = 'h1';
    headings.shift();
  } else {
    tree.children.unshift(h('h1', given ?? fallback));
  }

  // From a further `h1` on, everything is one level deeper. Unused levels are then closed up.
  let shift = 0;
  const levels = headings.map((heading) => {
    if (levelOf(heading) === 1) shift = 1;
    return levelOf(heading) + shift;
  });
  const used = [...new Set(levels)].sort((a, b) => a - b);
  headings.forEach((heading, index) => {
    heading.tagName = `h${Math.min(6, 2 + used.indexOf(levels[index] ?? 0))}`;
  });
  return given ?? (isTitle ? words : fallback);
}

/** Gives each heading the id that GitHub would, unless the author chose one, and lists them. Stat blocks get ids too. */
export function nameHeadings(tree: Root, file: VFile, taken: Iterable<string> = []): Heading[] {
  const slugger = new GithubSlugger();
  for (const id of taken) slugger.occurrences[id] = 0;
  const chosen = new Map<string, number>();
  eachElementWithin(tree, (node, ancestors) => {
    const { id } = node.properties;
    // A component's `id` is a prop, and `check` has rules of its own for the ids of tables.
    if (typeof id !== 'string' || /^([A-Z]|table$|ol$)/.test(node.tagName)) return;
    const twin = chosen.get(id);
    if (twin !== undefined && !editionsOf(ancestors) && !mediumOf(ancestors)) {
      const reason = `The id \`${id}\` is already used on line ${twin}, where links to it will lead. Rename one.`;
      warn(file, 'id-duplicate', node, reason, { subject: id });
      delete node.properties.id;
    } else {
      chosen.set(id, lineOf(node));
      slugger.occurrences[id] = 0;
    }
  });

  const headings: Heading[] = [];
  eachElementWithin(tree, (node, ancestors) => {
    if (!isHeading(node)) return;
    const text = headingText(node);
    node.properties.id ||= slugger.slug(/[\p{L}\p{N}]/u.test(text) ? text : 'section');
    const editions = editionsOf(ancestors);
    const medium = mediumOf(ancestors);
    if (!text) return;
    headings.push({
      id: String(node.properties.id),
      depth: levelOf(node),
      text,
      ...(editions && { editions }),
      ...(medium && { medium }),
    });
  });
  // After the headings, which keep the ids that GitHub gives them.
  eachElement(tree, ({ tagName, properties }) => {
    const { name } = properties;
    if (tagName === 'StatBlock' && typeof name === 'string' && /[\p{L}\p{N}]/u.test(name))
      properties.id ||= slugger.slug(name);
  });
  return headings;
}
