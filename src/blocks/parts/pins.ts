import type { Element, ElementContent } from 'hast';
import { isSpace } from '../../model/walk.ts';
import { findAll, wordsIn } from './elements.ts';

/** A line of a map's list: `[1](#landing) 20 85`. */
export interface Pin {
  item: Element;
  label: string;
  link: Element | undefined;
  /** In percent across and down. Absent unless the line ends in two such numbers. */
  at: [number, number] | undefined;
  secret: boolean;
}

const PLACE = /^(.*?)[\s:,(]+(-?\d+(?:[.,]\d+)?) ?%?(?:,? |, ?)(-?\d+(?:[.,]\d+)?) ?%?\)?$/;

/** True of a list, and of a secret that holds nothing else. */
export function holdsPins(node: ElementContent): node is Element {
  if (node.type !== 'element') return false;
  if (node.tagName !== 'Secret') return /^[ou]l$/.test(node.tagName);
  return node.children.every((child) => holdsPins(child) || isSpace(child));
}

export const readPins = (content: ElementContent[]): Pin[] =>
  content
    .filter(holdsPins)
    .flatMap((holder) =>
      findAll([holder], /^li$/).map((item) => readPin(item, holder.tagName === 'Secret')),
    );

export function readPin(item: Element, inSecret = false): Pin {
  const [link] = findAll(item.children, /^a$/);
  const words = wordsIn(item.children);
  const [, label = words, ...numbers] = (words.length < 200 && PLACE.exec(words)) || [];
  const [x = NaN, y = NaN] = numbers.map((number) => Number(number.replace(',', '.')));
  const within = [x, y].every((percent) => percent >= 0 && percent <= 100);
  const secret = inSecret || findAll(item.children, /^Secret$/).length > 0;
  return { item, label, link, at: within ? [x, y] : undefined, secret };
}
