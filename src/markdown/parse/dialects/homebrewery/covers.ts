import type { Element, ElementContent, Root } from 'hast';
import { select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { classesOf } from '../../../../model/elements.ts';

/** The setting that a part of a cover page can fill. */
export type CoverPart = 'title' | 'subtitle' | 'blurb' | 'cover' | 'back';

declare module 'hast' {
  interface ElementData {
    cover?: CoverPart;
  }
}

const has = (node: Element, name: RegExp) => classesOf(node).some((each) => name.test(each));

/** Tidies Homebrewery's cover pages, and marks what our own covers can take from them. */
export function markCovers(tree: Root): void {
  const pages: Element[][] = [[]];
  for (const node of tree.children) {
    if (node.type !== 'element') continue;
    if (node.tagName === 'PageBreak') pages.push([]);
    else pages.at(-1)?.push(node);
  }
  const ornaments = new Set<unknown>();
  for (const page of pages) {
    const kind = page
      .flatMap(classesOf)
      .find((name) => /^(front|inside|part|back)Cover$/.test(name));
    if (!kind) continue;
    for (const node of page) {
      if (isOrnament(node)) ornaments.add(node);
      // On a cover, this is the class of the line that sells the book.
      if (has(node, /^footnote$/)) node.properties.className = undefined;
      if (kind === 'frontCover' || kind === 'backCover') mark(node, kind === 'frontCover');
    }
  }
  tree.children = tree.children.filter((node) => !ornaments.has(node));
}

const isOrnament = (node: Element) =>
  node.tagName === 'hr' ||
  (has(node, /^logo$/) && /^(homebrewery\.naturalcrit\.com)?$/i.test(toString(node).trim()));

function mark(node: Element, isFront: boolean, isBanner = false): void {
  if (node.tagName === 'div' && !has(node, /^artist$/)) {
    for (const child of node.children)
      if (child.type === 'element') mark(child, isFront, isBanner || has(node, /^banner$/));
    return;
  }
  if (!/^(p|h\d)$/.test(node.tagName) || !node.children.every(isPlain)) return;
  let cover: CoverPart = 'blurb';
  if (select('img', node)) {
    if (toString(node).trim()) return;
    cover = isFront ? 'cover' : 'back';
  } else if (isFront && node.tagName === 'h1') cover = 'title';
  else if (isFront && (isBanner || node.tagName !== 'p')) cover = 'subtitle';
  node.data = { position: {}, ...node.data, cover };
}

/** A setting holds words alone, so a link or a secret stays in the chapter. */
const isPlain = (node: ElementContent): boolean =>
  node.type !== 'element' ||
  (/^(em|strong|span|br|sup|sub|img)$/.test(node.tagName) && node.children.every(isPlain));
