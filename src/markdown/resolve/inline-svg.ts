import type { Element } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { sanitize, type Schema } from 'hast-util-sanitize';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { eachElement } from '../../model/walk.ts';
import { cleanSvg } from '../hidden/pictures.ts';

const words = (list: string) => list.split(' ');

/** What draws. Scripts, animation, embedded pages and other files are left out. */
const schema: Schema = {
  tagNames: words(
    'a circle clipPath defs ellipse feBlend feColorMatrix feComposite feDisplacementMap feDropShadow feFlood feGaussianBlur feMerge feMergeNode feMorphology feOffset feTurbulence filter g image line linearGradient marker mask path pattern polygon polyline radialGradient rect stop style svg switch symbol text textPath tspan use',
  ),
  strip: words('desc flowroot foreignObject metadata script title'),
  protocols: { href: ['http', 'https', 'data'] },
  clobber: [],
  ancestors: {},
  required: {},
};

const SAFE_NAME = /^(?!on|data|xmlns|xml[A-Z]|xLink|tabIndex$)[a-z][a-z\d-]*$/i;
const PIXELS = new Map([
  ['mm', 96 / 25.4],
  ['cm', 96 / 2.54],
  ['in', 96],
  ['pt', 96 / 72],
]);

export interface Drawing {
  svg: Element;
  /** Advice on each kind of thing that its maker sees in it and readers won't. */
  losses: string[];
}

/**
 * An SVG file as part of a page, where its text can be read and its links followed. Its ids and
 * styles take `scope` as a prefix, so that they reach nothing else on the page.
 */
export function inlineSvg(text: string, scope: string): Drawing | undefined {
  const unusable = new Set<string>();
  const clean = cleanSvg(text, () =>
    unusable.add(
      'has a picture in it that is damaged, or whose metadata can’t be removed, which is left out. Embed it as JPEG, PNG or WebP',
    ),
  );
  const found = select('svg', fromHtml(clean, { fragment: true }));
  if (!found) return undefined;
  const ids = new Set<string>();
  const names = new Set<string>(['href', 'id', 'className', 'viewBox']);
  const whole = { type: 'root' as const, children: [found] };
  eachElement(whole, ({ properties }) => {
    properties.href ??= properties.xLinkHref;
    if (properties.id) ids.add(String(properties.id));
    for (const name of Object.keys(properties)) if (SAFE_NAME.test(name)) names.add(name);
  });

  const losses = [...unusable, ...lossesIn(found)];
  const svg = sanitize(found, { ...schema, attributes: { '*': [...names] } }) as Element;
  const scoped = (css: string) =>
    css
      .replace(
        /\/\*[^]*?\*\/|@(import|charset|namespace)[^;]*;?|url\(\s*(?!['"]?\s*(#|data:))[^)]*\)/gi,
        '',
      )
      .replace(/#([\w.-]+)/g, (all, id: string) => (ids.has(id) ? `#${scope}-${id}` : all));
  eachElement({ type: 'root', children: [svg] }, (node) => {
    const { tagName, properties, children } = node;
    for (const [name, value] of Object.entries(properties)) {
      if (typeof value === 'string' && value.includes('url(')) properties[name] = scoped(value);
    }
    if (properties.id) properties.id = `${scope}-${String(properties.id)}`;
    const href = String(properties.href ?? '');
    if (tagName === 'a') properties.href = href.startsWith('data:') ? undefined : properties.href;
    else if (href.startsWith('#')) properties.href = `#${scope}-${href.slice(1)}`;
    else if (!href.startsWith('data:image/')) delete properties.href;
    if (tagName === 'style') {
      const css = children.map((child) => ('value' in child ? child.value : '')).join('');
      node.children = [{ type: 'text', value: within(scope, scoped(css).replaceAll('<', '')) }];
    }
  });

  const { width, height, viewBox, className = [], ...rest } = svg.properties;
  const box = viewBox ?? `0 0 ${pixels(width)} ${pixels(height)}`;
  svg.properties = { ...rest, viewBox: box, className: [scope, ...className] };
  return { svg, losses };
}

/** Not by nesting, which e-readers don't know. */
const within = (scope: string, css: string) =>
  css.replace(/(?<=^|[{}])[^{}]+(?=\{)/g, (selectors) =>
    selectors.trim().startsWith('@') ? selectors : selectors.replace(/^\s*|,\s*/g, `$&.${scope} `),
  );

function lossesIn(svg: Element): string[] {
  const linked = selectAll('image', svg).some(
    ({ properties: { href } }) => !String(href).startsWith('data:'),
  );
  const flowed = selectAll('flowroot', svg).some((text) => toString(text).trim());
  return [
    ...(linked ? ['links to another picture, which is left out. Embed it in the drawing'] : []),
    ...(flowed ? ['has flowed text, which browsers do not show. Convert it to plain text'] : []),
  ];
}

function pixels(length: unknown): number {
  const [, number, unit = ''] = /^([\d.]+)([a-z]*)$/.exec(String(length)) ?? [];
  return Number(number ?? 300) * (PIXELS.get(unit) ?? 1);
}
