import type { Element, ElementContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { isHeading, isNamed } from '../../src/model/elements.ts';
import { eachElement } from '../../src/model/walk.ts';

/** In characters: about a line and a half. */
const SHORT = 110;

/** Whatever anchor or icon stands before the words, and whatever link is round them. */
function opensInBold({ children }: Element): boolean {
  const first = children.find((node) => toString(node).trim());
  return (
    isNamed(first, /^(strong|b)$/) ||
    (isNamed(first, /^(em|i|a|span|dfn|u)$/) && opensInBold(first))
  );
}

/** A name in bold on a line of its own, over a creature's statistics or a rule. */
const opensWithName = (paragraph: Element) =>
  opensInBold(paragraph) && isNamed(paragraph.children[1], /^br$/);

/** Words in bold, with a colon inside them or straight after. */
const isLabel = ([node, next]: ElementContent[]) =>
  isNamed(node, /^(strong|b)$/) &&
  (toString(node).trim().endsWith(':') || (next?.type === 'text' && next.value.startsWith(':')));

/** Marks the kinds of paragraph that a selector can't tell apart, since it doesn't see text. */
export function markParagraphs(chapter: Element): void {
  markWithin(chapter);
  eachElement(chapter, markWithin);
}

/** Authors type one to make space on a site, and it would part a heading from what follows. */
const isEmpty = (node: ElementContent) =>
  isNamed(node, /^p$/) &&
  node.children.length === 0 &&
  !node.properties.id &&
  !node.properties.className;

function markWithin(parent: Element): void {
  if (parent.children.some(isEmpty))
    parent.children = parent.children.filter((node) => !isEmpty(node));
  const blocks = parent.children.filter((node) => node.type === 'element');
  blocks.forEach((block, index) => {
    if (block.tagName !== 'p') return;
    const { properties } = block;
    const text = toString(block).trim();
    breakAtLabels(block);
    if (opensInBold(block)) properties.dataEntry = opensWithName(block) ? 'named' : '';
    if (block.children.some((node) => isNamed(node, /^br$/))) properties.dataLines = '';
    // A run of names has too few places to divide a word, and would justify with gaps.
    const words = text.match(/\p{L}+/gu) ?? [];
    const names = words.filter((word) => /^\p{Lu}/u.test(word));
    if (names.length > words.length * 0.7) properties.dataRagged = '';

    const [previous, next] = [blocks[index - 1], blocks[index + 1]];
    if (text.length >= (text.endsWith(':') ? 2 * SHORT : SHORT) || !next) return;
    const headed = isHeading(previous);
    const whole = block.children.length === 1;
    if (whole && opensInBold(block)) properties.dataLeads = 'title';
    else if (whole && headed && isNamed(block.children[0], /^(em|i)$/))
      properties.dataLeads = 'subtitle';
    // One line that follows a heading or introduces a table or a list is no place to end a page.
    else if (headed ? !isHeading(next) : introduces(block, next)) properties.dataLeads = '';
  });
}

function introduces(paragraph: Element, next: Element): boolean {
  if (/^(table|div)$/.test(next.tagName)) return true;
  return (
    isNamed(next, /^[ou]l$/) &&
    (opensWithName(paragraph) || toString(paragraph).trim().endsWith(':'))
  );
}

/** Keeps the lines of a paragraph that was typed as a form: `**Range:** 60 feet`, and so on. */
function breakAtLabels(paragraph: Element): void {
  const { children } = paragraph;
  const ends = children.filter((node) => toString(node).includes('\n'));
  const beforeLabel = (end: ElementContent) =>
    /^[^\n]*\n\s*$/.test(toString(end)) && isLabel(children.slice(children.indexOf(end) + 1));
  if (!isLabel(children) || !ends.every(beforeLabel)) return;
  if (children.some((node) => isNamed(node, /^br$/))) return;
  paragraph.children = children.flatMap((node) => (ends.includes(node) ? [node, h('br')] : node));
}
