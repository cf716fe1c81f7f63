import type { Assets } from '../model/assets.ts';
import type { Medium } from '../model/book.ts';
import type { Look } from '../model/look.ts';
import { type Colours, propertyOf } from '../model/palette.ts';
import type { OwnCss } from '../model/runtime.ts';
import { isDark } from './palette.ts';

/**
 * Lowest first. `site` and `booklet` are the two media's own styles, `layout` places pictures,
 * covers and pages, and `fitting` is what no theme may undo. An author's rules are in no layer, and
 * so outrank them all.
 */
export const LAYERS = '@layer site,booklet,layout,blocks,theme,fitting;';

/** What a role falls back on: for a letter that its font lacks, or where it has no font. */
const FALLBACKS: Record<string, string> = {
  body: 'Georgia,serif',
  display: 'var(--font-body)',
  cover: 'var(--font-display)',
  label: 'var(--font-body)',
  hand: 'var(--font-body)',
  mono: 'ui-monospace,monospace',
};

/** A texture narrower than this, in pixels, is a tile. */
const TILE = 1000;

const rule = (selector: string, declarations: (string | false | undefined)[]) =>
  `${selector}{${declarations.filter(Boolean).join(';')}}`;

/** The palette. Colours follow `color-scheme`, by which a page or a box is reversed on paper too. */
export function paletteCss({ palette: { light, dark } }: Look): string {
  const colours = (value: (name: keyof Colours) => string) =>
    (Object.keys(light) as (keyof Colours)[]).map((name) => `${propertyOf(name)}:${value(name)}`);
  const both = (name: keyof Colours) =>
    light[name] === dark[name] ? light[name] : `light-dark(${light[name]},${dark[name]})`;
  // Pictures and ornaments are drawn for the light palette, whichever scheme is showing.
  const fixed = [`--picture-paper:${light.paper}`, `--on-initial:${light.onAccent}`];
  const older = rule(':root', [...colours((name) => light[name]), 'color-scheme:light!important']);
  return `${rule(':root', [...colours(both), ...fixed])}@supports not (color:light-dark(red,red)){${older}}`;
}

function settingsCss(
  { fonts, seeds, paper, palette, exactAccent }: Look,
  { texture }: Assets,
): string {
  const families = Object.keys({ ...FALLBACKS, ...fonts }).map((role) => {
    const fallback = Object.hasOwn(FALLBACKS, role) ? FALLBACKS[role] : 'var(--font-body)';
    return `--font-${role}:${Object.hasOwn(fonts, role) ? `'Book ${role}',` : ''}${fallback}`;
  });
  const size = texture && texture.pixels < TILE ? `0 0/${texture.pixels / 200}in` : 'center/cover';
  return rule(':root', [
    ...families,
    ...seeds.map((seed, index) => `--seed-${index + 1}:${seed}`),
    isDark(palette.light.paper) && '--dark:1;--halo-by-day:white',
    `--hand-style:${fonts.hand ? 'normal' : 'italic'}`,
    `--display-accent:${exactAccent ? 'light-dark(var(--vivid),var(--accent))' : 'var(--accent)'}`,
    paper && `--page-ground:${texture ? `url(${texture.url}) ${size} ` : ''}var(--paper)`,
  ]);
}

function facesCss({ faces }: Assets, medium: Medium): string {
  const used = faces.filter((face) => face.medium === medium);
  return used
    .map(({ role, face, url }) => {
      const hasBold = used.some((other) => other.role === role && other.face === 'bold');
      // Without a bold, the one face answers for every weight, so that none is faked.
      const weight = face.startsWith('bold') ? '600 900' : hasBold ? '100 500' : '100 900';
      const style = /italic/i.test(face) ? 'italic' : 'normal';
      return `@font-face{font-family:'Book ${role}';font-weight:${weight};font-style:${style};font-display:swap;src:url(${url})}`;
    })
    .join('');
}

/** Each ornament as a property, and room for the three that have a place in every theme. */
function ornamentsCss({ ornaments }: Assets, medium: Medium): string {
  const entries = Object.entries(ornaments);
  const set = (scheme: 'light' | 'dark', suffix = '') =>
    entries.map(([name, urls]) => `--ornament-${name}${suffix}:url(${urls[scheme]})`);
  const { border, initial, fleuron } = ornaments;
  return [
    rule(':root', [...set('light'), ...set('light', '-light'), ...set('dark', '-dark')]),
    medium === 'web' &&
      `@media screen{${rule(':root[data-scheme=dark]', set('dark'))}@media (prefers-color-scheme:dark){${rule(':root:not([data-scheme=light])', set('dark'))}}}`,
    border && `:root{--border:url(${border.light});--border-room:9mm;--plain-border:none}`,
    initial &&
      `:root{--initial:url(${initial.light});--initial-colour:var(--on-initial);--initial-room:1}`,
    fleuron &&
      `:root{--fleuron:url(${fleuron.light})}.chapter hr{width:11em;height:1.8em;margin-inline:auto;border:0;background:var(--fleuron) center/contain no-repeat}`,
  ]
    .filter(Boolean)
    .join('');
}

/** All of a look's CSS, for a page's head. */
export function lookCss(look: Look, assets: Assets, medium: Medium, own: OwnCss): string {
  const sheets = (owner: string) =>
    assets.style
      .filter((sheet) => sheet.medium === medium && sheet.owner === owner)
      .map(({ css }) => css)
      .join('\n');
  const properties = paletteCss(look) + settingsCss(look, assets);
  return [
    LAYERS,
    facesCss(assets, medium),
    `@layer layout{${properties}${own.layout}${ornamentsCss(assets, medium)}}`,
    `@layer blocks{${own.blocks}}`,
    `@layer theme{${sheets('theme')}}`,
    `@layer fitting{${own.fitting}}`,
    own.unlayered,
    sheets('author'),
  ].join('\n');
}
