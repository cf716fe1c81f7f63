import path from 'pathe';
import type { Element, ElementContent, Root, RootContent } from 'hast';
import type { VFile } from 'vfile';
import { decode, isRemote, type PathIndex } from './links/address.ts';
import { eachElement } from '../../model/walk.ts';

export const pictureExtension = /\.(avif|gif|jpe?g|png|svg|tiff?|webp)$/i;

const isArt = (node: RootContent | undefined): node is Element =>
  node?.type === 'element' && node.tagName === 'Art';

/** Makes every picture an `Art` element whose `src` starts from the book's folder. */
export function placePictures(tree: Root, file: VFile, files: PathIndex<string>): void {
  const holders = new Set<Element>();
  eachElement(tree, (node, _, parent) => {
    if (node.tagName === 'img') {
      const { src, alt = '', title, width } = node.properties;
      node.tagName = 'Art';
      node.properties = { src, alt, ...(title && { title }), ...(width && { width }) };
    }
    if (node.tagName !== 'Art') return;
    const { properties } = node;
    if (typeof properties.src === 'string') properties.src = locate(properties.src, file, files);
    // Other tools' sizes: a page has its own proportions, and a picture keeps its shape.
    const pixels = /^\d+(?=(px)?$)/.exec(String(properties.width))?.[0];
    for (const name of ['width', 'height', 'className']) Reflect.deleteProperty(properties, name);
    if (pixels) properties.width = Number(pixels);
    if (parent.type === 'element') holders.add(parent);
  });
  if (holders.size === 0) return;

  eachElement(tree, (node, index, parent) => {
    if (node.tagName !== 'p') return;
    // What is left of a link around a picture.
    node.children = node.children.flatMap((child) =>
      child.type === 'element' &&
      child.tagName === 'span' &&
      child.children.every(isArt) &&
      holders.has(child)
        ? child.children
        : child,
    );
    if (!node.children.some(isArt)) return;
    holders.add(node);
    const before = takeLine(node.children, 0);
    const after = takeLine(node.children, -1).reverse();
    const rest = node.children.length > 0 ? [node] : [];
    parent.children.splice(index, 1, ...before, ...rest, ...after);
    for (const art of [...before, ...after]) art.position ??= node.position;
  });

  eachElement(tree, (node) => {
    if (!holders.has(node)) return;
    const amongWords =
      /^(p|h\d|a|em|strong|span)$/.test(node.tagName) ||
      node.children.some((child) => child.type === 'text' && child.value.trim());
    if (amongWords) for (const art of node.children.filter(isArt)) art.properties.inline = true;
  });
}

/** Removes the pictures that have the paragraph's first (0) or last (-1) lines to themselves. */
function takeLine(children: ElementContent[], end: 0 | -1): Element[] {
  const inward = end === 0 ? children : children.toReversed();
  let count = 0;
  for (const [index, child] of inward.entries()) {
    const edge = child.type === 'text' ? (end === 0 ? /^\s*/ : /\s*$/).exec(child.value)?.[0] : '';
    const isBreak = child.type === 'element' && child.tagName === 'br';
    const blank = isBreak || isArt(child) || (child.type === 'text' && edge === child.value);
    if (isBreak || edge?.includes('\n')) count = blank ? index + 1 : index;
    if (!blank) break;
    if (index === inward.length - 1) count = inward.length;
  }
  const taken = inward.slice(0, count).filter(isArt);
  if (taken.length > 0) children.splice(end === 0 ? 0 : -count, count);
  return taken;
}

function locate(src: string, file: VFile, files: PathIndex<string>): string {
  if (isRemote(src)) return src.replace(/^\/\//, 'https://');
  const written = decode(src);
  const name = pictureExtension.test(written) ? written : written.replace(/[?#][^/]*$/, '');
  return (
    files.find(name, file.path) ??
    path.join(name.startsWith('/') ? '.' : path.dirname(file.path), name)
  );
}
