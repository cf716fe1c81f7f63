import type { Element, ElementContent, Parents, Root } from 'hast';
import { select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { isHeading, isNamed } from '../model/elements.ts';
import { eachElement, isSpace } from '../model/walk.ts';
import { NUMBER_MARK } from './numbering.ts';
import { contentsLeftOut, type Note } from './prepare.ts';

export const isEmpty = (node: ElementContent): boolean =>
  !toString(node).trim() && !(node.type === 'element' && select('img, input, a[id]', node));

/** Undoes the habits of a word processor that Markdown has no use for. */
export function tidy(tree: Root, note: Note): void {
  const linked = new Set<string>();
  eachElement(tree, (node, index, parent) => {
    if (node.tagName === 'nav') {
      note(contentsLeftOut);
      parent.children.splice(index, 1);
      return index;
    }
    if (typeof node.properties.href === 'string') {
      linked.add((node.properties.href = withoutRedirect(node.properties.href)));
    }
    return;
  });
  tidyChildren(tree, linked);
}

/** Google Docs sends every link through its own site. */
function withoutRedirect(href: string): string {
  const url = URL.parse(href);
  return (
    (url?.hostname === 'www.google.com' && url.pathname === '/url' && url.searchParams.get('q')) ||
    href
  );
}

function tidyChildren(parent: Parents, linked: Set<string>): void {
  const kept: ElementContent[] = [];
  for (const node of parent.children as ElementContent[]) {
    if (node.type !== 'element') {
      kept.push(node);
      continue;
    }
    const { id, href } = node.properties;
    const labels = node.tagName === 'ol' ? numberList(node) : undefined;
    tidyChildren(node, linked);
    if (labels) {
      kept.push(...typedOut(node, labels));
      continue;
    }
    if (isNamed(node, /^(p|h\d|li|t[dh])$/)) trimBreaks(node);
    if (isNamed(node, /^(h\d|th)$/)) unwrap(node, /^(strong|u)$/);
    // Google Docs underlines its links by hand.
    if (href !== undefined) unwrap(node, /^u$/);

    // A bookmark that lies between paragraphs marks the heading after it.
    while (isHeading(node) && isBookmark(kept.at(-1))) node.children.unshift(...kept.splice(-1));

    const bullet = node.tagName === 'p' && takeBullet(node);
    const last = kept.at(-1);
    if (node.tagName === 'a' && href === undefined && !linked.has(`#${String(id)}`)) continue;
    else if (isNamed(node, /^(p|h\d|li|[ou]l|dl)$/) && isEmpty(node)) continue;
    else if (node.tagName === 'u' && select('a[href]', node)) kept.push(...node.children);
    else if (isNamed(node, /^(strong|em|u|s)$/)) kept.push(...withSpacesOutside(node));
    else if (bullet && isNamed(last, /^ul$/)) last.children.push(h('li', node.children));
    else kept.push(bullet ? h('ul', h('li', node.children)) : node);
  }
  parent.children = kept;
}

const isBookmark = (node?: ElementContent) =>
  isNamed(node, /^a$/) && node.properties.href === undefined;

/** Starts a list at its first number. Gives its items' labels, if they are more than numbers. */
function numberList(list: Element): Map<ElementContent, string> | undefined {
  const labels = new Map<ElementContent, string>();
  for (const item of list.children.filter((child) => isNamed(child, /^li$/))) {
    const mark = select(`:scope > a[id^="${NUMBER_MARK}"]`, item);
    const [number, ...label] = String(mark?.properties.id).slice(NUMBER_MARK.length).split(' ');
    list.properties.start ??= Number(number) || 1;
    if (label.length > 0) labels.set(item, label.join(' '));
  }
  return labels.size > 0 ? labels : undefined;
}

/** Markdown counts only in digits, so `a)`, `IV.` and `Room 2:` are typed, each on its own line. */
function typedOut(list: Element, labels: Map<ElementContent, string>): Element[] {
  const blocks: Element[] = [];
  for (const item of list.children.filter((child) => isNamed(child, /^li$/))) {
    const below = item.children.filter((child) => isNamed(child, /^([ou]l|p)$/));
    const line = item.children.filter((child) => !isNamed(child, /^([ou]l|p)$/));
    const label = { type: 'text' as const, value: `${labels.get(item) ?? ''} ` };
    const last = blocks.at(-1);
    if (isNamed(last, /^p$/)) last.children.push(h('br'), label, ...line);
    else blocks.push(h('p', [label, ...line]));
    blocks.push(...below);
  }
  return blocks;
}

/** A bullet that was typed, and not made by a list. */
function takeBullet({ children: [first] }: Element): boolean {
  if (first?.type !== 'text' || !/^\s*[•●▪◦]\s/.test(first.value)) return false;
  first.value = first.value.replace(/^\s*.\s+/, '');
  return true;
}

function trimBreaks({ children }: Element): void {
  const isGap = (node?: ElementContent) => isNamed(node, /^br$/) || isSpace(node);
  while (isGap(children[0])) children.shift();
  while (isGap(children.at(-1))) children.pop();
}

export function unwrap(node: Element, names: RegExp): void {
  eachElement(node, (child, index, parent) => {
    if (!names.test(child.tagName)) return;
    parent.children.splice(index, 1, ...child.children);
    return index;
  });
}

/** Markdown's emphasis can't start or end with a space. */
function withSpacesOutside(node: Element): ElementContent[] {
  if (!toString(node).trim()) return node.children;
  const edge = (end: 0 | -1): ElementContent[] => {
    const child = node.children.at(end);
    if (isNamed(child, /^br$/)) return node.children.splice(end, 1);
    if (child?.type !== 'text') return [];
    const trimmed = end === 0 ? child.value.trimStart() : child.value.trimEnd();
    const isSpaced = trimmed !== child.value;
    child.value = trimmed;
    return isSpaced ? [{ type: 'text', value: ' ' }] : [];
  };
  return [...edge(0), node, ...edge(-1)];
}
