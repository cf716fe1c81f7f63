import type { Element, ElementContent } from 'hast';
import { findAll, isNamed, wordsIn } from './elements.ts';

/** A line of a map's list: `[1](#landing) 20 85`. */
export interface Pin {
  item: Element;
  label: string;
  link: Element | undefined;
  /** In percent across and down. Absent unless the line ends in two such numbers. */
  at: [number, number] | undefined;
}

const PLACE = /^(.*?)[\s:,(]+(-?\d+(?:[.,]\d+)?) ?%?(?:,? |, ?)(-?\d+(?:[.,]\d+)?) ?%?\)?$/;

export const isPinList = (node: ElementContent): node is Element => isNamed(node, /^[ou]l$/);

export function readPins(content: ElementContent[]): Pin[] {
  return findAll(content.filter(isPinList), /^li$/).map((item) => {
    const [link] = findAll(item.children, /^a$/);
    const words = wordsIn(item.children);
    const [, label = words, ...numbers] = (words.length < 200 && PLACE.exec(words)) || [];
    const [x = NaN, y = NaN] = numbers.map((number) => Number(number.replace(',', '.')));
    const within = [x, y].every((percent) => percent >= 0 && percent <= 100);
    return { item, label, link, at: within ? [x, y] : undefined };
  });
}
