import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Table } from '../engine/model.ts';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

/** The table finder makes a table of its text, and puts a `Roller` round it. */
export const generator = defineBlock({
  name: 'Generator',
  guide: {
    title: 'Generator',
    summary: 'One click rolls all the dice and linked tables in a passage.',
    group: 'dice',
    sample: [
      ':::generator[${A stranger}]',
      '${I am 3d20 years old, and I owe 2d6 pennies.}',
      ':::',
    ],
  },
  props: { title: prose, id: text },
  label: 'title',
  content: 'blocks',
  unhyphenated: ['generator-title', 'generator-die'],
  render({ title, id }, content, { book, medium }) {
    const live = medium === 'web';
    return h(
      '.generator',
      { id },
      title ? h('p.generator-title.block-label', title) : [],
      withDice(content, live ? [] : book.tables),
      live ? [] : h('p.generator-hint', book.settings.words.generatorHint),
    );
  },
});

const isRolled = (node: ElementContent | undefined) =>
  node?.type === 'element' && node.properties.dataTable !== undefined;

/** Gives each link the die of its table, for a reader who rolls by hand. */
function withDice(nodes: ElementContent[], tables: Table[]): ElementContent[] {
  return nodes.flatMap((node, index): ElementContent | ElementContent[] => {
    if (node.type !== 'element') return node;
    const children = withDice(node.children, tables);
    const table = tables.find(({ id }) => id === node.properties.dataTable);
    if (table && !table.generator) {
      children.push(h('small.generator-die', `\u00a0${table.diceLabel ?? table.dice}`));
    }
    // Two halves of one word.
    const joins = isRolled(node) && isRolled(nodes[index - 1]);
    return [...(joins ? [h('span.generator-plus', ' + ')] : []), { ...node, children }];
  });
}
