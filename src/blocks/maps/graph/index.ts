import { flag, prose, text } from '../../../model/props.ts';
import { fill } from '../../../words/fill.ts';
import { defineBlock } from '../../block.ts';
import { pathOf } from '../../icons/glyph.ts';
import { besideTables, findAll, undrawn } from '../../parts/elements.ts';
import { drawnMap } from '../drawn-map.ts';
import { drawGraph } from './draw.ts';
import { isDrawable, readGraph } from './graph.ts';
import { loadLayout } from './layout.ts';
import { artProps } from '../../../model/placement.ts';

export const pointMap = defineBlock({
  name: 'PointMap',
  guide: {
    title: 'Point map or flowchart',
    summary:
      'Places and the ways between them, drawn from a table. With arrows, it is a flowchart.',
    group: 'pictures',
    sample: [
      ':::point-map[${The marsh}]',
      '| From | To | Way |',
      '| --- | --- | --- |',
      '| :icon[windmill] Mill | Gibbet | ${2 hours} |',
      '| Gibbet | Sea | ${by boat} |',
      '| Mill | Sea | ${a day} |',
      ':::',
    ],
  },
  props: { title: prose, id: text, arrows: flag, alt: text, size: artProps.size },
  label: 'title',
  content: 'blocks',
  redraws: true,
  neverRolls: true,
  load: loadLayout,
  render({ title, id, arrows = false, alt, size }, content, context) {
    const { book, edition } = context;
    const { words, language } = book.settings;
    const graph = readGraph(content, arrows);
    if (!isDrawable(graph)) return undrawn({ id, title }, content);

    const nameOf = (place: number) => graph.places[place]?.name ?? '';
    const list = new Intl.ListFormat(language);
    const ways = graph.places.flatMap(({ name }, place) => {
      const onward = graph.ways
        .filter(({ from }) => from === place)
        .map(({ to, label }) => (label ? `${nameOf(to)} (${label})` : nameOf(to)));
      if (onward.length > 0) return fill(words.mapLeads, { from: name, to: list.format(onward) });
      return graph.ways.some(({ to }) => to === place) ? [] : `${name}.`;
    });
    const drawing = drawGraph(graph, edition.manner, (name) => pathOf(name, book));
    const below = besideTables(content).filter(
      (node) => !graph.direction || findAll([node], /^pre$/).length === 0,
    );
    return drawnMap(
      { kind: graph.isFlow ? 'flow' : 'points', id, title, size, alt, ways, ...drawing, below },
      context,
    );
  },
});
