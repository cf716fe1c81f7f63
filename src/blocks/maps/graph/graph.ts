import type { Element, ElementContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { findAll, readRows, wordsIn } from '../../parts/elements.ts';
import { readMermaid } from './mermaid.ts';

export interface Place {
  name: string;
  shape: 'box' | 'round' | 'decision';
  href?: string | undefined;
  icon?: string | undefined;
  secret?: boolean;
}

export interface Way {
  /** Places, by their order. */
  from: number;
  to: number;
  label: string;
  /** How many of its ends have an arrow. */
  heads: number;
  stroke?: 'dotted' | 'thick' | undefined;
  /** What of it only the referee sees. */
  secret?: 'way' | 'label' | undefined;
}

export interface Graph {
  places: Place[];
  ways: Way[];
  /** Boxes in ranks, rather than spots on a map. */
  isFlow: boolean;
  /** Absent where the page decides. */
  direction?: 'TB' | 'BT' | 'LR' | 'RL' | undefined;
}

export const MOST_WAYS = 500;

export const isDrawable = ({ places, ways }: Graph): boolean =>
  places.length > 0 && Math.max(places.length, ways.length) <= MOST_WAYS;

const isSecret = (nodes: ElementContent[]) => findAll(nodes, /^Secret$/).length > 0;

/** A point map's table of From, To and Way, or else its Mermaid fence. */
export function readGraph(content: ElementContent[], arrows: boolean): Graph {
  const [fence] = findAll(content, /^pre$/);
  const chart = fence && readMermaid(toString(fence));
  if (typeof chart === 'object') return chart;

  const places: Place[] = [];
  const order = new Map<string, number>();
  function mention(cell: Element | undefined): number | undefined {
    const content = cell?.children ?? [];
    const name = wordsIn(content);
    if (!name) return undefined;
    const index = order.get(name.toLowerCase()) ?? places.length;
    order.set(name.toLowerCase(), index);
    const place = (places[index] ??= {
      name,
      shape: name.endsWith('?') ? 'decision' : 'box',
      secret: true,
    });
    const [link] = findAll(content, /^a$/).filter(
      ({ properties }) => !('dataFootnoteRef' in properties),
    );
    const [icon] = findAll(content, /^Icon$/);
    place.href ??= link && String(link.properties.href);
    place.icon ??= icon && String(icon.properties.name);
    place.secret &&= isSecret(content);
    return index;
  }
  const ways = readRows(content).rows.flatMap(({ cells }): Way | [] => {
    const [from, to] = [mention(cells[0]), mention(cells[1])];
    if (from === undefined || to === undefined) return [];
    const label = cells
      .slice(2)
      .map((cell) => wordsIn([cell]))
      .filter(Boolean)
      .join(' · ');
    const secret = isSecret(cells.slice(0, 2)) ? 'way' : isSecret(cells) ? 'label' : undefined;
    return { from, to, label, heads: Number(arrows), secret };
  });
  return { places, ways, isFlow: arrows };
}
