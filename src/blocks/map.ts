import { isNamed } from '../model/elements.ts';
import { artProps } from '../model/placement.ts';
import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { undrawn } from './parts/elements.ts';
import { mapFigure } from './parts/map-figure.ts';
import { holdsPins, type Pin, readPins } from './parts/pins.ts';
import { plainPicture } from './parts/plain-picture.ts';

export const map = defineBlock({
  name: 'Map',
  guide: {
    title: 'Map with pins',
    summary: 'Your own picture, with numbered pins that lead to their rooms.',
    group: 'pictures',
    sample: [
      ':::map[${The house}]{src=${map.png} alt="${A plan of the house}"}',
      '- [1](#${porch}) 50 50',
      ':::',
    ],
  },
  props: { title: prose, id: text, src: text, alt: text, credit: text, size: artProps.size },
  label: 'title',
  content: 'blocks',
  picture: 'src',
  redraws: true,
  neverRolls: true,
  render({ title, id, size }, content, context) {
    const source = content.find((node) => isNamed(node, /^(Art|svg)$/));
    const picture = isNamed(source, /^svg$/) ? source : plainPicture(source, context);
    // Without its picture, a map is still a list of its rooms.
    if (!picture) return undrawn({ id, title }, content);

    const pins = readPins(content);
    const unplaced = pins.filter(({ at }) => !at).map(({ item }) => item);
    const below: ElementContent[] = content.filter((node) => node !== source && !holdsPins(node));
    if (pins.some(({ at, secret }) => at && secret))
      below.unshift(
        h(
          'p.map-legend',
          h('span', h('span.secret-ring'), h('span', context.book.settings.words.refereeOnly)),
        ),
      );
    if (unplaced.length > 0) below.push(h('ul', unplaced));
    const drawing = [picture, ...pins.flatMap(marker)];
    return mapFigure(
      { kind: 'keyed', id, title, size, ratio: ratioOf(picture), drawing, below },
      context,
    );
  },
});

function ratioOf({ properties: { viewBox, width, height } }: Element): number {
  const [, , across = width, down = height] = String(viewBox ?? '')
    .trim()
    .split(/[\s,]+/);
  return Number(across) / Number(down) || 1;
}

const marker = ({ label, link, at, secret }: Pin): Element[] =>
  at
    ? [
        h(
          link ? 'a.map-pin' : 'span.map-pin',
          {
            href: link?.properties.href,
            dataUnreferenced: '',
            dataSecret: secret ? '' : undefined,
            style: `left:${at[0]}%;top:${at[1]}%;--x:${at[0]};--y:${at[1]}`,
          },
          label,
        ),
      ]
    : [];
