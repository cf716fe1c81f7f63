import type { Element, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import type { Container, Rule } from 'postcss';
import parseCss from 'postcss-safe-parser';

type Style = Partial<Record<string, string>>;

/** By their names in CSS and in the tree. */
const INHERITED = {
  visibility: 'visibility',
  fill: 'fill',
  stroke: 'stroke',
  'fill-opacity': 'fillOpacity',
  'font-size': 'fontSize',
};
const PROPERTIES = { ...INHERITED, display: 'display', opacity: 'opacity' };

/** An editor's own copy of the drawing, with every layer, is among these. */
const UNDRAWN = /^(metadata|i:\w*pgf\w*|sodipodi:namedview)$/i;
/** Drawn only where something refers to it. */
const STORE = /^(defs|symbol)$/;
/** A style sheet outside the drawing may refer to these. */
const PAINT = /^(clipPath|filter|font|marker|mask|pattern|style|\w+Gradient)$/;
const WORDS = /^(text|tspan|textPath)$/;
const REFERENCE = /(?:url\(\s*(?:['"]|&quot;)?|href\s*=\s*['"])#([^'")&\s]+)/g;

const isZero = (value?: string) => value !== undefined && parseFloat(value) === 0;
const elementsIn = ({ children }: Element) => children.filter((node) => node.type === 'element');

/**
 * An SVG file without what it doesn't draw, since a layer that is switched off often holds the
 * referee's notes. The parts of one that something in sight uses stay. All else is left as typed.
 */
export function withoutHiddenLayers(text: string): string {
  const tree = fromHtml(text, { fragment: true });
  const svg = select('svg', tree);
  if (!svg) return text;
  const styleOf = cascade(tree);
  const used = new Set<string>();
  const span = ({ position }: Element) =>
    [position?.start.offset ?? 0, position?.end.offset ?? 0] as const;

  /** `isStored` is true within what is out of sight, where only what is used is kept. */
  function write(node: Element, above: Style, isStored: boolean, isLink: boolean): string {
    const { tagName, properties } = node;
    if (UNDRAWN.test(tagName)) return '';
    const own = styleOf(node);
    const style: Style = { ...above, ...own, display: undefined, opacity: undefined };
    const isUsed = used.has(String(properties.id));
    // A clear shape in a link is the place to click.
    const isTarget = (isLink || tagName === 'a') && !select('text, image', node);
    const isFaded =
      isZero(own.opacity) || /scale\(\s*0\s*[,)\s]/.test(String(properties.transform));
    const isOff = own.display === 'none' || (isFaded && !isTarget);
    const isUnseen =
      /^(hidden|collapse)$/.test(style.visibility ?? '') ||
      (WORDS.test(tagName) && isInkless(style));
    const parts = elementsIn(node);
    const inside = (stored: boolean, inherited: Style = style) =>
      parts.map((part) => write(part, inherited, stored, isLink || tagName === 'a'));

    const isKept =
      tagName === 'style' || (PAINT.test(tagName) && (isUsed || above.stored === 'defs'));
    if (!isKept && (isOff || (isStored && !isUsed))) {
      const kept = inside(true, {}).join('');
      return kept && !isStored ? `<defs>${kept}</defs>` : kept;
    }
    const isStore = STORE.test(tagName) && !isUsed;
    // What is used takes its paint from the place where it is used.
    const written = isStore
      ? inside(true, { stored: tagName })
      : inside(false, isStored ? { ...own, display: undefined } : style);
    // A part may be shown again inside what is unseen.
    if (!isKept && !isStored && isUnseen && !isTarget && !isUsed && !written.join('')) return '';

    let [at] = span(node);
    let result = '';
    const between = (to: number) => {
      const typed = text.slice(at, to);
      return isUnseen && WORDS.test(tagName) ? typed.replace(/(?<=^|>)[^<>]+(?=<|$)/g, '') : typed;
    };
    for (const [index, part] of parts.entries()) {
      result += between(span(part)[0]) + written[index];
      at = span(part)[1];
    }
    return result + between(span(node)[1]);
  }

  // What is kept for one use may itself use more.
  for (;;) {
    const { size } = used;
    const kept = write(svg, {}, false, false);
    for (const [, id = ''] of kept.matchAll(REFERENCE)) used.add(id);
    if (used.size > size) continue;
    return (
      (text.slice(0, span(svg)[0]) + (kept || '<svg xmlns="http://www.w3.org/2000/svg"/>'))
        .replace(/<!--[^]*?-->/g, '')
        // draw.io keeps its whole file here.
        .replace(/(<svg\b[^>]*?)\scontent="[^"]*"/, '$1')
    );
  }
}

const isInkless = (style: Style) =>
  isZero(style['font-size']) ||
  ((/^(none|transparent)$/.test(style.fill ?? '') || isZero(style['fill-opacity'])) &&
    (style.stroke ?? 'none') === 'none');

/** Gives an element's own style, from its attributes, the drawing's style sheets and its `style`. */
function cascade(tree: Root): (node: Element) => Style {
  const rules: { selector: string; style: Style; weight: number }[] = [];
  const sheet = parseCss(selectAll('style', tree).map(toString).join('\n'));
  for (const rule of sheet.nodes.filter((node): node is Rule => node.type === 'rule')) {
    const style = declared(rule);
    if (Object.keys(style).length === 0) continue;
    for (const selector of rule.selectors) {
      const count = (marks: RegExp) => selector.match(marks)?.length ?? 0;
      rules.push({ selector, style, weight: count(/#/g) * 100 + count(/[.[:]/g) });
    }
  }
  const matched = new Map<Element, Style>();
  for (const { selector, style } of rules.sort((a, b) => a.weight - b.weight)) {
    for (const node of matching(selector, tree))
      matched.set(node, { ...matched.get(node), ...style });
  }

  const known = new Map<Element, Style>();
  return (node) => {
    const { properties } = node;
    const style = known.get(node) ?? {
      ...Object.fromEntries(
        Object.entries(PROPERTIES).flatMap(([name, key]) =>
          properties[key] === undefined
            ? []
            : [[name, String(properties[key]).trim().toLowerCase()]],
        ),
      ),
      ...matched.get(node),
      ...(properties.style ? declared(parseCss(String(properties.style)) as Container) : {}),
    };
    known.set(node, style);
    return style;
  };
}

function matching(selector: string, tree: Root): Element[] {
  try {
    return selectAll(selector, tree);
  } catch {
    // Such as `:hover`, which is no drawing's state at rest.
    return [];
  }
}

function declared(holder: Container): Style {
  const style: Style = {};
  holder.walkDecls(({ prop, value }) => {
    if (prop.toLowerCase() in PROPERTIES && value !== 'inherit')
      style[prop.toLowerCase()] = value.toLowerCase();
  });
  return style;
}
