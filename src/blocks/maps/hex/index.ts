import type { Element } from 'hast';
import { h, s } from 'hastscript';
import type { RenderContext } from '../../../model/context.ts';
import { artProps } from '../../../model/placement.ts';
import { prose, text } from '../../../model/props.ts';
import { defineBlock } from '../../block.ts';
import { pathOf } from '../../icons/glyph.ts';
import { besideTables, undrawn, wordsIn } from '../../parts/elements.ts';
import { drawnMap } from '../drawn-map.ts';
import { HANDS } from '../hands.ts';
import { legend, type LegendEntry } from '../legend.ts';
import { course, drawHexes, ground, secretRing } from './draw.ts';
import { type Hex, readHexes } from './hexes.ts';
import { besideRoutes, readRoutes, type Route } from './routes.ts';

export const hexMap = defineBlock({
  name: 'HexMap',
  guide: {
    title: 'Hex map',
    summary: 'A map of hexes, drawn from a table of terrain.',
    group: 'pictures',
    sample: [
      ':::hex-map[${The marsh}]',
      '| Hex | Terrain | Place |',
      '| --- | --- | --- |',
      '| 0101 | ${hills} | |',
      '| 0201 | ${forest} | |',
      '| 0102 | ${town} | ${Eelby} |',
      '| 0202 | ${marsh} | |',
      ':::',
    ],
  },
  props: { title: prose, id: text, alt: text, size: artProps.size },
  label: 'title',
  content: 'blocks',
  redraws: true,
  neverRolls: true,
  unhyphenated: ['hex-legend'],
  render({ title, id, alt, size }, content, context) {
    const hexes = readHexes(content);
    if (!hexes.some(({ at }) => at)) return undrawn({ id, title }, content);

    const { book, edition } = context;
    const routes = readRoutes(content);
    const drawing = drawHexes(hexes, routes, HANDS[edition.manner], (name) => pathOf(name, book));
    const below = [
      hexLegend(hexes, routes, context),
      ...besideRoutes(besideTables(content), routes),
    ];
    const { mapRiver, mapRoad } = book.settings.words;
    const ways = routes.map(
      ({ kind, stops }) =>
        `${kind === 'river' ? mapRiver : mapRoad}: ${stops.map(({ number }) => number).join(', ')}.`,
    );
    const figure = drawnMap(
      { kind: 'hex', id, title, size, alt, ways, ...drawing, below },
      context,
    );
    // The list may be long, so it is free to run on to the next page.
    const listed = hexes.filter(
      ({ at, place, notes }) => !at || wordsIn(place) || notes.length > 0,
    );
    return listed.length > 0 ? [figure, placeList(listed)] : figure;
  },
});

function hexLegend(hexes: Hex[], routes: Route[], context: RenderContext): Element {
  const { book, edition } = context;
  const { mapRiver, mapRoad } = book.settings.words;
  const kinds = Map.groupBy(
    hexes.filter(({ at, terrainName }) => at && terrainName),
    ({ terrainName }) => terrainName.toLowerCase(),
  );
  const terrains = [...kinds.values()].map(([first]): LegendEntry => [
    ground(first?.terrain, pathOf(first?.terrainIcon, book)),
    first?.terrainName ?? '',
  ]);
  const courses = [
    ...new Set(routes.filter(({ stops }) => stops.length > 1).map(({ kind }) => kind)),
  ].map((kind): LegendEntry => [
    [
      s(
        'g',
        { transform: 'scale(2)' },
        course(kind, 'M-13 4Q-5-8 0 0T13-4', HANDS[edition.manner]),
      ),
    ],
    kind === 'river' ? mapRiver : mapRoad,
  ]);
  const secrets: LegendEntry[] = hexes.some(({ at, secret }) => at && secret)
    ? [[secretRing(HANDS[edition.manner]), book.settings.words.refereeOnly]]
    : [];
  const made = legend([...terrains, ...courses, ...secrets], 31, context);
  return { ...made, properties: { className: ['map-legend', 'hex-legend'] } };
}

function placeList(hexes: Hex[]): Element {
  const entries = hexes.map(({ number, at, terrainName, place, notes }) => {
    const parts = [at ? [] : [terrainName], place, ...notes].filter((part) => part.length > 0);
    return h(
      'p',
      h('b.hex-heading.block-label', number),
      parts.flatMap((part, index) => [index > 0 ? '\u00a0· ' : ' ', ...part]),
    );
  });
  const brief = hexes.every(({ place, notes }) => wordsIn([...place, ...notes.flat()]).length < 40);
  return h('.hex-places', { dataBrief: brief ? '' : undefined }, entries);
}
