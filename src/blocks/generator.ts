import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Table } from '../engine/model.ts';
import { isNamed } from '../model/elements.ts';
import { prose, text } from '../model/props.ts';
import { isSpace } from '../model/walk.ts';
import { defineBlock } from './block.ts';
import { findAll, wordsIn } from './parts/elements.ts';
import { rollLetter } from './same.ts';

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
    const { generatorHint, generatorLetters } = book.settings.words;
    const hints = [
      content.some(holdsRolled) && generatorHint,
      findAll(content, /^Same$/).length > 0 && generatorLetters,
    ].filter(Boolean);
    return h(
      '.generator',
      { id },
      title ? h('p.generator-title.block-label', title) : [],
      withDice(live ? content : content.map(asSteps), book.tables, live),
      live || hints.length === 0 ? [] : h('p.generator-hint', hints.join(' ')),
    );
  },
});

const isRolled = (node: ElementContent | undefined) =>
  node?.type === 'element' && node.properties.dataTable !== undefined;

const holdsRolled = (node: ElementContent): boolean =>
  isRolled(node) || (node.type === 'element' && node.children.some(holdsRolled));

const firstIn = ({ children }: Element) => children.find((child) => !isSpace(child));

/** Numbers a list whose every item has a bold label, to be followed in order. */
function asSteps(node: ElementContent): ElementContent {
  if (!isNamed(node, /^ul$/)) return node;
  const isLabelled = (item: Element): boolean => {
    const first = firstIn(item);
    return isNamed(first, /^p$/) ? isLabelled(first) : isNamed(first, /^(strong|b)$/);
  };
  return findAll(node.children, /^li$/).every(isLabelled) ? { ...node, tagName: 'ol' } : node;
}

/** True of a link whose words are those of the bold label before it: “**Trade** Trade”. */
function repeatsLabel(link: Element, before: ElementContent[]): boolean {
  const label = before.findLast((node) => /[\p{L}\d]/u.test(wordsIn([node])));
  const said = (node: Element) => wordsIn([node]).replace(/[:.]$/, '').toLowerCase();
  return isNamed(label, /^(strong|b)$/) && said(label) === said(link);
}

/** Gives each link the die of its table, for a reader who rolls by hand. */
function withDice(nodes: ElementContent[], tables: Table[], live: boolean): ElementContent[] {
  return nodes.flatMap((node, index): ElementContent | ElementContent[] => {
    if (node.type !== 'element') return node;
    const { dataTable, dataLetter } = node.properties;
    let children = withDice(node.children, tables, live);
    const table = tables.find(({ id }) => id === dataTable);
    if (table && !table.generator) {
      const die = table.diceLabel ?? table.dice;
      if (repeatsLabel(node, nodes.slice(0, index))) children = [h('span.generator-die', die)];
      else if (!live) children.push(h('small.generator-die', `\u00a0${die}`));
    }
    // Its letter is enough, as a link's die is.
    if (node.tagName === 'Same' && repeatsLabel(node, nodes.slice(0, index)))
      children = [{ type: 'text', value: '' }];
    if (dataLetter) children.push(...rollLetter(String(dataLetter)));
    // Two halves of one word.
    const joins = isRolled(node) && isRolled(nodes[index - 1]);
    return [...(joins ? [h('span.generator-plus', ' + ')] : []), { ...node, children }];
  });
}
