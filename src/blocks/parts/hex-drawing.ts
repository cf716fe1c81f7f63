import type { Element, ElementContent } from 'hast';
import { s } from 'hastscript';
import { findAll, wordsIn } from './elements.ts';
import type { Hex } from './hexes.ts';
import type { Terrain } from './terrains.ts';

const OUTLINE = 'M-30 0l15-26h30l15 26-15 26h-30z';
/** From one hex's centre to the next. */
const [ACROSS, DOWN] = [45, 52];
const NAME_SIZE = 8.5;
/** In characters. */
const NAME_LINE = 12;

const SQUARE = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}';
const PIECE = new RegExp(`([${SQUARE}]|([^\\s\\p{M}${SQUARE}]\\p{M}*){1,14}) ?`, 'gu');

/** In Latin letters, of which a Chinese, Japanese or Korean one takes two. */
const widthOf = (line: string) =>
  line
    .trim()
    .replace(/\p{M}/gu, '')
    .replace(new RegExp(`[${SQUARE}]`, 'gu'), 'xx').length;

const STROKE = { stroke: 'currentColor', strokeLineCap: 'round', strokeLineJoin: 'round' };

/** The attributes serve an e-reader, which has none of the theme's styles. */
function ground(terrain: Terrain | undefined, named = false): Element[] {
  const style = terrain && `--terrain:${terrain.colour}`;
  // A name takes the lower half of its hex.
  const transform = named ? 'translate(0 -5) scale(0.75)' : undefined;
  const paint = { fill: terrain?.colour ?? '#999', fillOpacity: terrain ? 0.35 : 0.12 };
  return [
    s('path.hex-ground', { d: OUTLINE, style, ...paint, ...STROKE, strokeWidth: 0.7 }),
    ...(terrain
      ? [
          s('path.hex-mark', {
            d: terrain.mark,
            transform,
            fill: 'none',
            ...STROKE,
            strokeWidth: 1.15,
          }),
        ]
      : []),
  ];
}

export const swatch = (terrain: Terrain | undefined): Element =>
  s('svg.hex-swatch', { viewBox: '-31 -27 62 54', ariaHidden: 'true' }, ground(terrain));

/** At most two short lines. The list under the map has the whole name. */
function linesOf(name: string): string[] {
  const lines: string[] = [];
  // A word longer than a line is divided, as is text that is written without spaces.
  for (const word of name.match(PIECE) ?? []) {
    const last = lines.at(-1);
    if (last && widthOf(last + word) <= NAME_LINE) lines[lines.length - 1] = last + word;
    else lines.push(word);
  }
  return lines.length > 2 ? [lines[0] ?? '', `${lines[1]?.trim()}…`] : lines;
}

function nameplate(name: string): Element[] {
  const lines = linesOf(name);
  const width = Math.min(56, Math.max(...lines.map(widthOf)) * NAME_SIZE * 0.52 + 6);
  const height = lines.length * NAME_SIZE + 3;
  const top = 23.5 - height;
  return [
    s('rect.hex-plate', {
      x: -width / 2,
      y: top,
      width,
      height,
      rx: 1.5,
      fill: '#fff',
      stroke: 'currentColor',
      strokeWidth: 0.5,
    }),
    ...lines.map((line, index) => {
      // A wide face would run off its plate.
      const fit = widthOf(line) > 9 && {
        textLength: Math.min(width - 5, widthOf(line) * NAME_SIZE * 0.5),
        lengthAdjust: 'spacingAndGlyphs',
      };
      return s('text.hex-name', { y: top + NAME_SIZE * (index + 1) - 0.3, ...fit }, line);
    }),
  ];
}

const isNoteMark = (node: ElementContent) =>
  findAll([node], /^a$/).some(({ properties }) => 'dataFootnoteRef' in properties);

/** Flat-topped hexes, with even columns half a hex lower. */
export function drawHexes(
  hexes: Hex[],
  label: string,
): { svg: Element; width: number; height: number } {
  const placed = hexes.flatMap((hex) => {
    if (!hex.at) return [];
    const { column, row } = hex.at;
    return { hex, x: column * ACROSS, y: (row + (column % 2 === 0 ? 0.5 : 0)) * DOWN };
  });
  const [xs, ys] = [placed.map(({ x }) => x), placed.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - 31, Math.min(...ys) - 27];
  const [width, height] = [Math.max(...xs) + 31 - left, Math.max(...ys) + 27 - top];

  const grounds = placed.map(({ hex, x, y }) =>
    s(
      'g.hex',
      { transform: `translate(${x} ${y})`, dataTerrain: hex.terrain?.id },
      ground(hex.terrain, hex.place.length > 0),
      s('text.hex-number', { y: -17, fontSize: 7.5 }, hex.number),
      hex.terrain || !hex.terrainName
        ? []
        : linesOf(hex.terrainName).map((line, index) =>
            s('text.hex-terrain', { y: index * 8 - 4, fontSize: 7.5 }, line),
          ),
    ),
  );
  // Names come last, since a long one lies over its neighbours' corners.
  const names = placed.flatMap(({ hex, x, y }) => {
    const place = hex.place.filter((node) => !isNoteMark(node));
    const [link] = findAll(place, /^a$/);
    const name = wordsIn(link ? [link] : place);
    if (!name) return [];
    const plate = nameplate(name);
    const target = s('path.hex-target', { d: OUTLINE, fill: 'none', pointerEvents: 'all' });
    return s(
      'g',
      { transform: `translate(${x} ${y})` },
      link ? s('a', { href: link.properties.href, ariaLabel: name }, target, plate) : plate,
    );
  });

  const viewBox = [left, top, width, height].join(' ');
  const look = { fill: 'currentColor', fontSize: NAME_SIZE, textAnchor: 'middle' };
  const svg = s('svg.hexes', { viewBox, role: 'group', ariaLabel: label, ...look }, grounds, names);
  return { svg, width, height };
}
