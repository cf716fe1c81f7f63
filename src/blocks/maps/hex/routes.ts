import type { Element, ElementContent } from 'hast';
import { findAll, wordsIn } from '../../parts/elements.ts';
import { holdsPins } from '../../parts/pins.ts';
import { type Hex, readNumber } from './hexes.ts';

/** A line of a hex map's list, such as `river: 0101 0201 0302`. */
export interface Route {
  item: Element;
  kind: 'river' | 'road';
  /** As they were written, each with its place if that can be read. */
  stops: { number: string; at: Hex['at'] }[];
  secret: boolean;
}

export const readRoutes = (content: ElementContent[]): Route[] =>
  content.filter(holdsPins).flatMap((list) =>
    findAll([list], /^li$/).flatMap((item): Route | [] => {
      const [, kind, numbers = ''] =
        /^(river|road)(?: ?:| (?=\d{3}))\s*(\d.*|)$/i.exec(wordsIn([item])) ?? [];
      if (!kind) return [];
      return {
        item,
        kind: kind.toLowerCase() === 'river' ? 'river' : 'road',
        stops: numbers
          .split(/(?:[\s,>→–]|-(?=[\s>])|(?<=\d{3})-)+/)
          .filter(Boolean)
          .map((number) => ({ number, at: readNumber(number) })),
        secret: findAll([list.tagName === 'Secret' ? list : item], /^Secret$/).length > 0,
      };
    }),
  );

/** The rest of what a hex map holds. A list goes with its last line. */
export const besideRoutes = (content: ElementContent[], routes: Route[]): ElementContent[] =>
  content.flatMap((node): ElementContent | [] => {
    if (routes.some(({ item }) => item === node)) return [];
    if (!holdsPins(node)) return node;
    const children = besideRoutes(node.children, routes);
    return findAll(children, /^li$/).length > 0 ? { ...node, children } : [];
  });
