import { toString } from 'hast-util-to-string';
import type { Element, ElementContent, Root } from 'hast';
import { raw } from 'hast-util-raw';
import { defaultSchema, sanitize, type Schema } from 'hast-util-sanitize';
import { select } from 'hast-util-select';
import type { VFile } from 'vfile';
import { markUnseen } from '../hidden/index.ts';
import { warn } from '../report.ts';
import { eachElement, walk } from '../../model/walk.ts';

const tagNames = [
  ...(defaultSchema.tagNames ?? []),
  ...'abbr aside caption cite col colgroup dfn figcaption figure mark small time u wbr'.split(' '),
];
const protocols = ['http', 'https', 'mailto', 'tel'];

/** GitHub's rules, with the ids, classes and captions that a book needs. */
export const safeHtml: Schema = {
  ...defaultSchema,
  tagNames,
  clobber: [],
  protocols: { ...defaultSchema.protocols, href: protocols, src: ['http', 'https', 'data'] },
  attributes: {
    '*': [
      ...['align', 'className', 'dir', 'hidden', 'id', 'lang', 'title'],
      ...['dataComponent', 'dataProps', 'dataFootnotes'],
    ],
    a: ['href', 'ariaLabel', 'dataFootnoteRef', 'dataFootnoteBackref', 'dataWiki', 'dataAs'],
    col: ['span'],
    colgroup: ['span'],
    details: ['open'],
    img: ['src', 'alt', 'width'],
    input: [['type', 'checkbox'], ['disabled', true], 'checked', 'ariaLabel'],
    li: ['value'],
    ol: ['start', 'reversed', 'type'],
    td: ['colSpan', 'rowSpan'],
    th: ['colSpan', 'rowSpan', 'scope'],
    time: ['dateTime'],
  },
};

const embeds = new Set(['audio', 'embed', 'iframe', 'object', 'video']);
const code = new Set(['link', 'math', 'meta', 'script', 'style', 'svg', 'template']);
const controls = new Set(['button', 'canvas', 'form', 'select', 'textarea']);

/** Parses the HTML in a `.md` chapter and removes what could run, saying what went. */
export function rehypeSafeHtml() {
  return (tree: Root, file: VFile): Root => {
    const parsed = hasRawHtml(tree) ? (raw(tree, { file }) as Root) : tree;
    markUnseen(parsed, file);
    let styled = false;

    eachElement(parsed, (node, index, parent) => {
      const { tagName, properties } = node;
      const removed = (what: string, advice: string) =>
        warn(file, 'html-removed', node, `${what} is not kept in a .md chapter. ${advice}`);

      if (embeds.has(tagName) || code.has(tagName)) {
        const link = embeds.has(tagName) ? linkTo(node) : [];
        const advice = tagName === 'svg' ? 'Save it as a picture file.' : 'Use .mdx to keep it.';
        removed(`\`<${tagName}>\``, link.length > 0 ? 'A link stands in its place.' : advice);
        parent.children.splice(index, 1, ...link);
        return index + link.length;
      }
      if (controls.has(tagName)) removed(`\`<${tagName}>\``, 'Its text stays.');
      if (tagName === 'input' && properties.type !== 'checkbox') {
        parent.children[index] = { type: 'text', value: String(properties.value ?? '________') };
        removed('`<input>`', 'Its value, or a blank to write on, stands in its place.');
      }
      // A ticked list's box is named by its item, for a screen reader.
      if (properties.type === 'checkbox')
        properties.ariaLabel ??= toString(parent).trim().split('\n')[0];
      if (tagName === 'a' && properties.name) properties.id ??= properties.name;

      const handler = Object.keys(properties).find((name) => /^on[A-Z]/.test(name));
      if (handler) removed(`\`${handler.toLowerCase()}\``, 'Use .mdx for scripts.');
      const scheme = /^([a-z][a-z\d+.-]*):/i.exec(String(properties.href ?? properties.src))?.[1];
      const isEmbedded = tagName === 'img' && String(properties.src).startsWith('data:image/');
      if (scheme && !isEmbedded && !protocols.includes(scheme)) {
        if (scheme === 'data') delete properties.src;
        removed(`A \`${scheme}:\` address`, 'Use https:, or a file in the book.');
      }
      if (properties.style && !styled) {
        styled = true;
        removed('The `style` attribute', 'Give the element a class, and style that in an edition.');
      }
      return;
    });
    return sanitize(parsed, safeHtml) as Root;
  };
}

function hasRawHtml(tree: Root): boolean {
  let found = false;
  walk(tree, ({ type }) => void (found ||= type === 'raw'));
  return found;
}

function linkTo(embed: Element): ElementContent[] {
  const { src, data, title } = embed.properties;
  const href = src ?? data ?? select('source', embed)?.properties.src;
  if (typeof href !== 'string') return [];
  const children: ElementContent[] = [{ type: 'text', value: String(title ?? href) }];
  return [{ ...embed, tagName: 'a', properties: { href }, children }];
}
