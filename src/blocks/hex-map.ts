import type { Element } from 'hast';
import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { besideTables, undrawn, wordsIn } from './parts/elements.ts';
import { drawHexes, swatch } from './parts/hex-drawing.ts';
import { type Hex, readHexes } from './parts/hexes.ts';
import { mapFigure } from './parts/map-figure.ts';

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
  props: { title: prose, id: text },
  label: 'title',
  content: 'blocks',
  redraws: true,
  neverRolls: true,
  unhyphenated: ['hex-legend'],
  render({ title, id }, content, context) {
    const hexes = readHexes(content);
    if (!hexes.some(({ at }) => at)) return undrawn({ id, title }, content);

    const { svg, width, height } = drawHexes(hexes, title ?? context.book.settings.words.map);
    const below = [legend(hexes), ...besideTables(content)];
    const shape = { ratio: width / height, width };
    const figure = mapFigure({ kind: 'hex', id, title, ...shape, drawing: [svg], below }, context);
    // The list may be long, so it is free to run on to the next page.
    const listed = hexes.filter(({ at, place, notes }) => !at || place.length + notes.length > 0);
    return listed.length > 0 ? [figure, placeList(listed)] : figure;
  },
});

function legend(hexes: Hex[]): Element {
  const kinds = Map.groupBy(
    hexes.filter(({ at, terrainName }) => at && terrainName),
    ({ terrainName }) => terrainName.toLowerCase(),
  );
  const entries = [...kinds.values()].map(([first]) =>
    h('span', swatch(first?.terrain), `${first?.terrainName} `),
  );
  return h('p.hex-legend', entries);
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
