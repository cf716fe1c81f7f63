import { slug } from 'github-slugger';
import type { Element, ElementContent, Parents, Properties, Root } from 'hast';
import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { VFile } from 'vfile';
import { findAll } from '../../../../blocks/parts/elements.ts';
import { classesOf, isHeading } from '../../../../model/elements.ts';
import { eachElement, isSpace } from '../../../../model/walk.ts';
import { notCarried } from '../reader/not-carried.ts';
import { markCovers } from './covers.ts';
import { closeAtPages, trimBreaks } from './pages.ts';

/** Gives what stands in an element's place. `name` is the class that chose it. */
type Become = (node: Element, file: VFile, name: string) => ElementContent[];

const LONGEST_FURNITURE = 120;

const leaveOut =
  (reason?: string): Become =>
  (node, file) => {
    // Prose in it means that its end is missing, and it has taken in the author's text.
    if (selectAll('p, td', node).some((each) => toString(each).length > LONGEST_FURNITURE))
      return [node];
    if (reason) notCarried(file, node, reason);
    return [];
  };

const keepWords =
  (reason?: string): Become =>
  (node, file) => {
    if (reason) notCarried(file, node, reason);
    return [node];
  };

/** Homebrewery's classes, innermost first: a `monster,wide` is a stat block inside a wide one. */
const meanings: [RegExp, Become][] = [
  [/^(pageNumber|skipCounting|resetCounting|homebreweryIcon)$/, leaveOut()],
  [
    /^toc$/,
    leaveOut(
      'This list of contents is left out: Rollfold makes its own, with the right pages. Remove it.',
    ),
  ],
  [
    /^footnote$/,
    leaveOut('This footer is left out: every page has the running head instead. Remove it.'),
  ],
  [
    /^watermark$/,
    leaveOut('A watermark is left out. Remove it, or say the same in `subtitle` in book.yaml.'),
  ],
  [/^watercolor\d*$/, keepWords("Homebrewery's stains are left out. Use a picture of your own.")],
  [
    /^imageMask/,
    keepWords(
      'This picture is shown without its mask. Save it with clear edges to keep the effect.',
    ),
  ],
  [/^(front|inside|part|back)Cover$/, keepWords()],
  [
    /^index$/,
    keepWords(
      "This index keeps Homebrewery's page numbers. Mark entries with `:term[…]`, and remove it.",
    ),
  ],
  [/^fa-/, keepWords("Homebrewery's icons are left out. Write a word, or use a small picture.")],
  [/^bold$/, (node) => [holding(node, 'strong')]],
  [/^italic$/, (node) => [holding(node, 'em')]],
  [
    /^attribution$/,
    (node) => [{ ...node, children: [{ type: 'text', value: '— ' }, ...node.children] }],
  ],
  [/^monster$/, (node, file) => [statBlock(node, file)]],
  [/^note$/, (node, file) => [block('Aside', node, takeTitle(node, 'title', file))]],
  [/^descriptive$/, (node) => [block('ReadAloud', flattenHeadings(node))]],
  [/^quote$/, (node) => [block('blockquote', node)]],
  [
    /^(spellList|columns-\d)$/,
    (node, _, name) => [block('Columns', node, { count: /\d/.exec(name)?.[0] ?? '2' })],
  ],
  // An empty one only makes room.
  [/^wide$/, (node) => (isBare(node) && node.children.every(isSpace) ? [] : [block('Wide', node)])],
  [/^artist$/, (node) => [flattenHeadings(node)]],
  [/^(classTable|frame|decoration|auto|banner|logo|fa[srbc]?)$/, keepWords()],
  // Our own styles have these names.
  [/^(chapter|page|cover|contents|columns|aside|roller)$/, keepWords()],
];

/** Whether `{{name words}}` on a line of its own is a block, and no part of a paragraph. */
export const isBlockClass = (name: string): boolean =>
  !/^(bold|italic|attribution|fa.*)$/.test(name) &&
  meanings.some(([pattern]) => pattern.test(name));

/** Makes our blocks of Homebrewery's classes, whether braces gave them or a legacy `<div>`. */
export function rehypeClasses() {
  return (tree: Root, file: VFile) => {
    closeAtPages(tree);
    markCovers(tree);
    convert(tree, file);
    trimBreaks(tree);
  };
}

function convert(parent: Parents, file: VFile): void {
  parent.children = (parent.children as ElementContent[]).flatMap((node) => {
    if (node.type !== 'element') return [node];
    if (isOwnLogo(node)) return [];
    const classes = classesOf(node);
    const others = classes.filter((name) => !meanings.some(([pattern]) => pattern.test(name)));
    if (classes.length > 0) node.properties.className = others.length > 0 ? others : undefined;
    const hadChildren = node.children.length > 0;
    if (
      !hadChildren &&
      others[0] &&
      others.length === classes.length &&
      /^(div|span)$/.test(node.tagName)
    ) {
      const reason = `The empty \`${others[0]}\` shows nothing without its CSS. Write what it stands for, or remove it.`;
      notCarried(file, node, reason);
    }
    convert(node, file);

    let nodes: ElementContent[] = [node];
    for (const [pattern, become] of meanings) {
      const [name, last] = [classes.find((each) => pattern.test(each)), nodes[0]];
      if (name && last?.type === 'element') nodes = become(last, file, name);
    }
    const isWrapper = nodes[0] === node && (isBare(node) || opensChapter(node));
    // Without a wrapper, a heading is a section of the chapter and a table can run over pages.
    if (isWrapper) return node.children;
    const isEmptied = node.tagName === 'p' && hadChildren && node.children.every(isSpace);
    return isEmptied ? [] : nodes;
  });
}

const isBare = ({ tagName, properties }: Element) =>
  /^(div|span)$/.test(tagName) && Object.values(properties).every((value) => value === undefined);

const opensChapter = ({ tagName, properties, children }: Element) =>
  tagName === 'div' &&
  !properties.id &&
  children.some((child) => child.type === 'element' && child.tagName === 'h1');

const isOwnLogo = ({ tagName, properties }: Element) =>
  tagName === 'img' && String(properties.src).startsWith('/assets/naturalCrit');

const holding = (node: Element, tagName: string): Element => ({
  ...node,
  children: [h(tagName, node.children)],
});

/** A block round `node`, or in its place if it is only a wrapper. Within a sentence there is none. */
function block(tagName: string, node: Element, properties: Properties = {}): Element {
  if (/^(span|a|em|strong|img|code)$/.test(node.tagName)) return node;
  const children = isBare(node) ? node.children : [node];
  return { type: 'element', tagName, properties, children, position: node.position };
}

/** Makes a prop of the heading that opens a box, with its id if a link leads there. */
function takeTitle(node: Element, prop: string, file: VFile): Properties {
  const first = node.children.find((child) => !isSpace(child));
  // A prop holds words alone, so a title with a secret in it stays a line of the box.
  if (!first || !isHeading(first) || findAll([first], /^Secret$/).length > 0) return {};
  node.children.splice(node.children.indexOf(first), 1);
  const title = toString(first).trim();
  const id = slug(title);
  return { [prop]: title, ...(String(file).includes(`#${id})`) && { id }) };
}

function statBlock(node: Element, file: VFile): Element {
  const properties = takeTitle(node, 'name', file);
  // The theme rules a stat block, and sets its columns, in its own way.
  eachElement(node, ({ tagName }, index, parent) => {
    if (tagName !== 'hr' && tagName !== 'ColumnBreak') return;
    parent.children.splice(index, 1);
    return index;
  });
  return block('StatBlock', flattenHeadings(node), properties);
}

/** "Actions" is a label within a box, and no section of the chapter. */
function flattenHeadings(node: Element): Element {
  for (const child of node.children) {
    if (child.type !== 'element' || !isHeading(child)) continue;
    Object.assign(child, holding(child, 'strong'), { tagName: 'p' });
  }
  return node;
}
