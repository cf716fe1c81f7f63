import type { Element } from 'hast';
import type { BookTable } from '../../model/book.ts';
import type { Choice } from '../found.ts';

/** Wraps a table in its `Roller`, and tells each cell which row it is part of. */
export function markUp(
  { lookup, candidates }: Choice,
  table: BookTable,
  wrappers: Map<Element, Element>,
): void {
  for (const candidate of candidates) {
    const { node, parent, roller } = candidate;
    const holder = roller ?? node;
    let wrapper = wrappers.get(holder);
    if (!wrapper) {
      wrapper = roller ?? {
        type: 'element',
        tagName: 'Roller',
        properties: {},
        children: [node],
        position: node.position,
      };
      if (!roller) parent.children[parent.children.indexOf(node)] = wrapper;
      const { dataLine } = holder.properties;
      const place =
        candidate !== candidates[0]
          ? { continued: true }
          : node.properties.id === table.anchor
            ? {}
            : { id: table.anchor };
      wrapper.properties = { ...place, ...(dataLine !== undefined && { dataLine }) };
      wrappers.set(holder, wrapper);
    }
    add(wrapper, 'table', table.id);
  }

  if (table.generator) return;
  lookup.entries.forEach(({ keyCells, cells }, row) => {
    for (const { node } of keyCells) if (node) node.properties.dataKey = '';
    cells.forEach((squares, column) => {
      for (const { node } of squares) if (node) node.properties.dataColumn ??= `${column}`;
    });
    for (const { node } of [...keyCells, ...cells.flat()])
      if (node) add(node, 'dataRow', `${table.id}#${row}`);
  });
  // A blank item that isn't rolled would put the numbers on paper out of step.
  for (const list of lookup.counted ? lookup.nodes : []) {
    list.children = list.children.filter(
      (item) => item.type !== 'element' || item.tagName !== 'li' || item.properties.dataRow,
    );
  }
}

function add({ properties }: Element, name: string, word: string): void {
  const words = properties[name] === undefined ? [] : String(properties[name]).split(' ');
  if (!words.includes(word)) properties[name] = [...words, word].join(' ');
}
