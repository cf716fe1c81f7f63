import type { Element, ElementContent, Root } from 'hast';
import { eachElement, SKIP, walk } from '../../model/walk.ts';
import type { Mention, MentionFinder } from '../dice/mentions.ts';
import { wordsOf } from '../text.ts';

/** Their words are a name, code or a control, or stand for a whole table. */
const closed =
  /^(h[1-6]|a|button|caption|code|Dice|kbd|label|option|pre|samp|script|style|summary|svg|textarea|th)$/;

const usualSides = /^\D(2|3|4|5|6|7|8|10|12|14|16|20|24|30|66|100|666|1000|%)(?!\d)/;

/** Makes the dice in running text and in cells clickable. */
export function markDice(tree: Root, findDice: MentionFinder, rolling: Set<Element>): void {
  // The die at the head of a table is the table's own, and its Roller rolls it.
  const labels = new Set<Element>();
  for (const table of rolling) {
    eachElement(table, (cell) => {
      if (cell.tagName === 'td' && !cell.properties.dataRow && wordsOf(cell).length < 30)
        labels.add(cell);
    });
  }

  walk(tree, (node, index, parent) => {
    if (node.type === 'element' && node.tagName === 'code') {
      const [only, ...more] = node.children;
      const whole =
        only?.type === 'text' && more.length === 0 && findDice(only.value)[0]?.dice === only.value;
      if (whole) node.tagName = 'Dice';
    }
    if (node.type === 'element' && node.tagName === 'Dice' && node.properties.off) {
      Object.assign(node, { tagName: 'span', properties: {} });
      return SKIP;
    }
    const name = node.type === 'element' ? node.tagName : 'name' in node ? node.name : undefined;
    if (
      closed.test(name ?? '') ||
      (node.type === 'element' && (labels.has(node) || 'dataKey' in node.properties))
    )
      return SKIP;
    if (node.type !== 'text') return;

    const { value } = node;
    const pieces: ElementContent[] = [];
    let at = 0;
    for (const { start, end } of findDice(value).filter((mention) => !isName(value, mention))) {
      if (start > at) pieces.push({ type: 'text', value: value.slice(at, start) });
      const children: ElementContent[] = [{ type: 'text', value: value.slice(start, (at = end)) }];
      pieces.push({ type: 'element', tagName: 'Dice', properties: {}, children });
    }
    if (pieces.length === 0) return;
    if (at < value.length) pieces.push({ type: 'text', value: value.slice(at) });
    parent.children = [
      ...parent.children.slice(0, index),
      ...pieces,
      ...parent.children.slice(index + 1),
    ];
    return index + pieces.length;
  });
}

/** “Room D4” and “the d20 System” look like dice, and aren't. */
function isName(text: string, { start, end, dice }: Mention): boolean {
  if (!/^\p{L}/u.test(dice)) return false;
  const isPlace = /\b(area|room|hex|square|map|vitamin)s? $/i.test(
    text.slice(Math.max(0, start - 9), start),
  );
  return (
    !usualSides.test(dice) ||
    isPlace ||
    /^ (Tests?|[Ss]ystem|Modern)\b/.test(text.slice(end, end + 8))
  );
}
