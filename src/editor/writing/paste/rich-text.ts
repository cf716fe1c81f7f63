import type { Element, ElementContent, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { matches, select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { blocksOf, markdownOf, withSecretsMarked } from '../../../import/markdown.ts';
import { tidy } from '../../../import/tidy.ts';
import { eachElement, isSpace } from '../../../model/walk.ts';
import { asAddress, pathFrom } from '../../state/addresses.ts';
import { freeName } from '../../state/files.ts';
import type { OpenFile } from '../text/open-file.ts';

/** The clipboard's HTML as Markdown, by the steps that import a Word file. */
export function markdownFrom(html: string, open: OpenFile): string {
  const children = select('body', fromHtml(html))?.children ?? [];
  const tree: Root = { type: 'root', children };
  // One cell of a spreadsheet is only its words.
  if (selectAll('td, th', tree).length === 1) return '';
  const starts = new Map(selectAll('ol', tree).map((list) => [list, list.properties.start]));
  gatherWordLists(tree);
  eachElement(tree, (node, index, parent) => {
    const isKept = node.tagName === 'img' ? keepPicture(node, open) : !isUnseen(node);
    const inner = !isKept ? [] : (asSecret(node) ?? emphasised(node));
    if (!inner) return;
    parent.children.splice(index, 1, ...inner);
    return index;
  });
  tidy(tree, () => undefined);
  for (const [list, start] of starts) list.properties.start = start;
  const markdown = withSecretsMarked(markdownOf(blocksOf(tree.children as ElementContent[])));
  // MDX wants every tag closed.
  return markdown.replaceAll('<br>', '<br />').trim();
}

/** Word puts its hidden text on the clipboard too. */
const isUnseen = ({ tagName, properties: { style } }: Element) =>
  /^(style|script|svg)$/.test(tagName) || /display: ?none|mso-hide: ?all/.test(String(style));

/** As Foundry's journals mark one. */
const asSecret = (node: Element) =>
  matches(':is(section, div).secret:not(.revealed)', node)
    ? [h('aside.secret', node.children)]
    : undefined;

/** What takes the place of an element that says in its `style` what Markdown says with marks. */
function emphasised(node: Element): ElementContent[] | undefined {
  const { tagName, properties, children } = node;
  const style = String(properties.style ?? '');
  // A list's items are set apart only where they hold several paragraphs.
  const [only, ...more] = children.filter((child) => !isSpace(child));
  if (tagName === 'li' && only?.type === 'element' && only.tagName === 'p' && more.length === 0)
    node.children = only.children;
  if (tagName === 'a' && !/^(https?|mailto):/i.test(String(properties.href))) return children;
  if (!/^(span|font|b|i|o:p)$/.test(tagName)) return undefined;
  // Google Docs puts everything in a `b` that isn't bold.
  const isBold =
    /font-weight: ?(bold|[6-9]00)/.test(style) ||
    (tagName === 'b' && !/font-weight: ?(normal|400)/.test(style));
  const isItalic = tagName === 'i' || /font-style: ?italic/.test(style);
  const italic = isItalic ? [h('em', children)] : children;
  return isBold ? [h('strong', italic)] : italic;
}

/** Word's list items are paragraphs, each with its bullet or number typed in. */
function gatherWordLists(tree: Root): void {
  eachElement(tree, (node, index, parent) => {
    const mark = node.tagName === 'p' && select('[style*="mso-list:Ignore"]', node);
    if (!mark) return;
    const name = /^\w+[.)]/.test(toString(mark)) ? 'ol' : 'ul';
    mark.children = [];
    const above = parent.children.slice(0, index).findLast((child) => !isSpace(child));
    const list = above?.type === 'element' && above.tagName === name ? above : undefined;
    list?.children.push(h('li', node.children));
    parent.children.splice(index, 1, ...(list ? [] : [h(name, h('li', node.children))]));
    return index;
  });
}

/** A picture that came with the text is saved in the book. One on the web keeps its address. */
function keepPicture({ properties }: Element, { manuscript, file }: OpenFile): boolean {
  const src = String(properties.src);
  const [, kind, data] = /^data:image\/(png|jpeg|gif|webp);base64,([\w+/=]+)$/.exec(src) ?? [];
  if (!data) return !src.startsWith('data:');
  const name = freeName(manuscript.files.peek(), `pictures/pasted.${kind}`);
  manuscript.edit({ [name]: Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)) });
  properties.src = asAddress(pathFrom(file, name));
  return true;
}
