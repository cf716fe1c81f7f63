/** Gives a chapter, and each `:::page` or `:::spread` in it, a section with the look of its pages. */
import type { Element, ElementContent, Properties } from 'hast';
import { h } from 'hastscript';
import type { Chapter } from '../../src/model/book.ts';
import { classesOf, hasClass, isHeading } from '../../src/model/elements.ts';
import { chapterPrintOf, isColour, type PageLook } from '../../src/model/page-look.ts';
import { eachElement, isSpace } from '../../src/model/walk.ts';

/** The chapters in the order of print: one may go inside each cover. */
export function inPrintOrder<Item extends { chapter: Chapter }>(
  items: Item[],
): (Item & { inside?: 'front' | 'back' })[] {
  const placed = (side: 'front' | 'back') =>
    items.find(({ chapter }) => chapterPrintOf(chapter.frontmatter).place === `inside-${side}`);
  const [front, back] = [placed('front'), placed('back')];
  return [
    ...(front ? [{ ...front, inside: 'front' as const }] : []),
    ...items.filter((item) => item !== front && item !== back),
    ...(back ? [{ ...back, inside: 'back' as const }] : []),
  ];
}

/** Marks a section with a look. What the look leaves out stays as it was. */
export function applyLook(section: Element, { columns, background, ink, folio }: PageLook): void {
  const { properties } = section;
  if (columns) {
    const others = classesOf(section).filter((name) => name !== 'columns');
    properties.className = columns > 1 ? [...others, 'columns'] : others;
    properties.dataColumns = columns > 1 ? String(columns) : undefined;
  }
  if (background) {
    // An ink was chosen for its own ground.
    delete properties.dataInk;
    properties.dataGround = isColour(background) ? background : undefined;
    properties.dataBackdrop = isColour(background) ? undefined : backdropOf(section);
  }
  if (ink) properties.dataInk = ink;
  if (folio !== undefined) properties.dataFolio = String(folio);
}

/** Takes a background's figure out of the text, and returns the address of its picture. */
function backdropOf(section: Element): string | undefined {
  const holder = section.children.findLast((node) => hasClass(node, 'page-background'));
  section.children = section.children.filter((node) => node !== holder);
  let source: string | undefined;
  if (holder?.type === 'element') {
    eachElement(holder, ({ tagName, properties }) => {
      if (tagName === 'img') source = String(properties.src);
    });
  }
  return source;
}

/** Turns `:::wide` and `::column-break` into marks on the blocks that they affect. */
export function markColumns(parent: Element): void {
  parent.children = parent.children.flatMap((node) => {
    if (node.type !== 'element') return node;
    markColumns(node);
    if (!hasClass(node, 'wide')) return node;
    for (const child of node.children) {
      if (child.type === 'element') child.properties.className = [...classesOf(child), 'spanning'];
    }
    return node.children;
  });
  let breaks = false;
  parent.children = parent.children.filter((node) => {
    if (node.type !== 'element') return true;
    const isBreak = hasClass(node, 'column-break');
    if (breaks) node.properties.dataColumnBreak = '';
    breaks = isBreak;
    return !isBreak;
  });
}

/** A chapter as one section, or as several where it has blocks that take pages of their own. */
export function divideAtFixedPages(chapter: Element): Element[] {
  const { id, ...shared } = chapter.properties;
  const resumed = (more: Properties = {}) => h('section', { ...shared, dataResumed: '', ...more });
  // Footnotes wait anywhere for their calls, and must not make a page by themselves.
  const notes = chapter.children.filter((node) => hasClass(node, 'footnote'));
  const sections = [resumed()];

  for (const node of chapter.children.filter((child) => !hasClass(child, 'footnote'))) {
    const open = sections.at(-1)?.children ?? [];
    if (node.type !== 'element' || !hasClass(node, 'fixed-pages') || shared.dataInside) {
      open.push(node);
      continue;
    }
    const { dataPages, dataLine, dataLook } = node.properties;
    const section = resumed({ dataPages, dataLine });
    section.children = [...takeHeadings(open), ...node.children];
    applyLook(section, JSON.parse(String(dataLook)) as PageLook);
    sections.push(section, resumed());
  }

  const kept = sections.filter(
    ({ children, properties }) => properties.dataPages ?? !children.every(isSpace),
  );
  const [first = chapter] = kept;
  Object.assign(first.properties, { id, dataResumed: undefined });
  first.children.push(...notes);
  // One that stands inside another block can't have a page, and is only kept in one piece.
  for (const section of kept) {
    eachElement(section, (node) => {
      if (hasClass(node, 'fixed-pages')) node.properties = { className: ['keep'] };
      node.children = node.children.filter((child) => !hasClass(child, 'page-background'));
    });
  }
  return kept;
}

/** The headings that stand directly before a block go on its page, with any mark of a secret. */
function takeHeadings(nodes: ElementContent[]): ElementContent[] {
  const leads = (node: ElementContent) =>
    isSpace(node) || hasClass(node, 'secret-label') || isHeading(node);
  return nodes.splice(nodes.findLastIndex((node) => !leads(node)) + 1);
}
