import type { Element, ElementContent, Parents, Properties } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { type Colours, propertyOf } from '../../model/palette.ts';

// A browser forgives any HTML, but an EPUB's must be valid.

const words = (text: string) => new Set(text.split(' '));

const PHRASES = words(
  'a abbr b bdi bdo br cite code del dfn em i img ins kbd mark q rp rt ruby s samp small span strong sub sup u var wbr',
);
const HOLDS_PHRASES = /^(p|h\d|pre|dt|summary)$/;
const BLOCKS = words(
  'article aside blockquote div dl figure h1 h2 h3 h4 h5 h6 hr ol p pre section table ul',
);
const PARENTS: Record<string, RegExp> = {
  li: /^[ou]l$/,
  dt: /^dl$/,
  dd: /^dl$/,
  figcaption: /^figure$/,
  caption: /^table$/,
  thead: /^table$/,
  tbody: /^table$/,
  tfoot: /^table$/,
  tr: /^t(able|head|body|foot)$/,
  th: /^tr$/,
  td: /^tr$/,
};
const DROPPED = words('button canvas colgroup select source style textarea');
const RENAMED: Record<string, string> = {
  strike: 's',
  tt: 'code',
  time: 'span',
  label: 'span',
  output: 'span',
};

const MATHML = 'http://www.w3.org/1998/Math/MathML';

const GLOBAL = /^(id|className|lang|dir|title|style|ariaLabel|ariaHidden|data[A-Z].*)$/;
const OWN: Record<string, string[]> = {
  a: ['href'],
  img: ['src', 'alt'],
  li: ['value'],
  ol: ['start', 'reversed', 'type'],
  td: ['colSpan', 'rowSpan'],
  th: ['colSpan', 'rowSpan', 'scope'],
};

/** Leaves only elements and attributes that may stand where they do, and all the words. */
export function makeValid(parent: Parents, colours: Colours, amongWords = false): void {
  const within = parent.type === 'element' ? parent.tagName : '';
  const children = (parent.children as ElementContent[]).flatMap((node): ElementContent | [] => {
    if (node.type !== 'element') return node;
    const { properties } = node;
    if (node.tagName === 'svg') return drawing(node, colours);
    if (node.tagName === 'math') return { ...node, properties: { ...properties, xmlns: MATHML } };
    if (node.tagName === 'input') return { type: 'text', value: inputText(properties) };
    if (properties.dataFormField === 'tick')
      return { type: 'text', value: 'dataFilled' in properties ? '☑ ' : '☐ ' };
    if (DROPPED.has(node.tagName)) return [];

    node.tagName = validName(node, within, amongWords);
    node.properties = attributes(node, colours);
    const onlyWords =
      amongWords ||
      HOLDS_PHRASES.test(node.tagName) ||
      (PHRASES.has(node.tagName) && node.tagName !== 'a');
    makeValid(node, colours, onlyWords);
    return node;
  });
  parent.children = /^[ou]l$/.test(within) ? children.map(asItem) : children;
  if (within === 'dl') completeTerms(children);
}

function validName({ tagName, children }: Element, within: string, amongWords: boolean): string {
  const name = RENAMED[tagName] ?? tagName;
  if (PHRASES.has(name)) return name;
  if (amongWords) return name === 'hr' ? 'br' : 'span';
  if (BLOCKS.has(name) || PARENTS[name]?.test(within)) return name;
  return name.includes('-') && children.every(({ type }) => type === 'text') ? 'span' : 'div';
}

function asItem(node: ElementContent): ElementContent {
  const fits = node.type === 'element' ? node.tagName === 'li' : !toString(node).trim();
  return fits ? node : h('li', [node]);
}

/** A list of terms begins with a term and ends with a definition. */
function completeTerms(children: ElementContent[]): void {
  const parts = children.filter((node) => node.type === 'element');
  if (parts[0]?.tagName === 'dd') children.unshift(h('dt'));
  if (parts.at(-1)?.tagName === 'dt') children.push(h('dd'));
}

function inputText({ type, checked, value }: Properties): string {
  if (type === 'checkbox' || type === 'radio') return checked ? '☑' : '☐';
  return type === 'hidden' ? '' : String(value || '________');
}

function attributes({ tagName, properties }: Element, colours: Colours): Properties {
  const kept = Object.entries(properties).filter(
    ([name]) => GLOBAL.test(name) || OWN[tagName]?.includes(name),
  );
  const align = /^(left|right|center)$/.test(String(properties.align)) && properties.align;
  const style = [align && `text-align:${String(align)}`, properties.style]
    .filter(Boolean)
    .join(';');
  return {
    ...Object.fromEntries(kept),
    id: properties.id ?? (tagName === 'a' ? properties.name : undefined),
    role: properties.role === 'img' && /^(span|div)$/.test(tagName) ? 'img' : undefined,
    style: withColours(style, colours) || undefined,
  };
}

/** Many e-readers know no custom properties. Ink is the reader's, so that it suits a dark screen. */
function withColours(text: string, colours: Colours): string {
  const palette = new Map(
    Object.entries(colours).map(([name, hex]) => [propertyOf(name), String(hex)]),
  );
  palette.set('--ink', 'currentColor');
  return text.replace(/var\((--[\w-]+)\)/g, (whole, name: string) => palette.get(name) ?? whole);
}

const SHAPE = /^(circle|ellipse|line|path|polygon|polyline|rect)$/;

/** An EPUB takes SVG 1.1, whose links are XLinks. */
function drawing(node: Element, colours: Colours, painted = false): Element {
  const { href, pathLength, role, ...properties } = node.properties;
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === 'string') properties[name] = withColours(value, colours);
  }
  const paints = painted || ['fill', 'stroke', 'style'].some((name) => name in properties);
  // A shape that had its look from a style sheet would be solid black, so it is outlined.
  const outlined = !paints && properties.className && SHAPE.test(node.tagName);
  node.properties = {
    xLinkHref: href,
    role: role === 'img' ? role : undefined,
    xLinkTitle:
      node.tagName === 'a'
        ? String(properties.ariaLabel ?? (toString(node).trim() || href))
        : undefined,
    pathLength: node.tagName === 'path' ? pathLength : undefined,
    ...(outlined && { fill: 'none', stroke: 'currentColor' }),
    ...properties,
  };
  for (const child of node.children) if (child.type === 'element') drawing(child, colours, paints);
  return node;
}
