import { type Geometry, type PageSetup, PIXEL } from '../../geometry.ts';
import { selfOrWithin } from '../flow.ts';

/** One way to set a page closer or more openly than the theme does. */
export interface Spacing {
  /** Below 0 it tightens. */
  step: number;
  /** Multiplies the space between blocks. */
  gaps: number;
  /** In pixels, added above and below each row of a table or a list that rolls. */
  rows: number;
  /** In pixels, added to each line. */
  leading: number;
  /** Multiplies the size of type in tables. */
  tables: number;
  /** How much it is to be avoided: see `faults.ts`. */
  price: number;
  /** About how much a page of mixed matter then holds. */
  holds: number;
}

export const USUAL: Spacing = {
  step: 0,
  gaps: 1,
  rows: 0,
  leading: 0,
  tables: 1,
  price: 0,
  holds: 1,
};

export const TIGHTER: Spacing[] = [
  { step: -1, gaps: 0.7, rows: -1, leading: 0, tables: 1, price: 1.5, holds: 1.03 },
  { step: -2, gaps: 0.6, rows: -1, leading: -1, tables: 1, price: 4.5, holds: 1.08 },
  { step: -3, gaps: 0.5, rows: -1.5, leading: -1, tables: 0.95, price: 12, holds: 1.11 },
  { step: -4, gaps: 0.4, rows: -2, leading: -1, tables: 0.88, price: 34, holds: 1.14 },
];

export const LOOSER: Spacing[] = [
  { step: 1, gaps: 1.25, rows: 1, leading: 0, tables: 1, price: 2, holds: 0.97 },
  { step: 2, gaps: 1.5, rows: 2, leading: 0, tables: 1, price: 5.5, holds: 0.94 },
  { step: 3, gaps: 1.6, rows: 2.5, leading: 1, tables: 1, price: 11, holds: 0.88 },
  { step: 4, gaps: 2.2, rows: 4.5, leading: 1, tables: 1, price: 20, holds: 0.83 },
];

/** In pixels: rows keep this much air however tight the page. */
const LEAST_PADDING = 0.5;

/** By how many pixels a page's leading may go down and up, within the theme's bounds. */
export type Leeway = [down: number, up: number];

export function leewayOf({ least, most }: PageSetup, { leading, typeSize }: Geometry): Leeway {
  // The bounds are rounded to pixels, as any leading is.
  const from = (bound: number) => Math.round((bound * typeSize - leading) / PIXEL);
  return [Math.min(0, from(least.leading)), Math.max(0, from(most.leading))];
}

/** How much more than usual a run of pages can be made to hold. Most of it comes from the leading. */
export const squeezeOf = ([down]: Leeway): number => (down < 0 ? 1.085 : 1.025);

export function spacePage(wrapper: HTMLElement, spacing: Spacing, [down, up]: Leeway): void {
  const leading = Math.min(up, Math.max(down, spacing.leading));
  wrapper.toggleAttribute('data-close', leading !== 0);
  wrapper.style.cssText = leading ? `--leading: calc(var(--full-leading) + ${leading}px)` : '';
}

const spacedAlready = new WeakSet<Element>();

const isNew = (element: Element) => !spacedAlready.has(element) && spacedAlready.add(element);

/**
 * Starts from the block's computed style, and so works in any theme. A block that is copied piece
 * by piece can be spaced again.
 */
export function spaceBlock(block: HTMLElement, spacing: Spacing): void {
  const { gaps, rows, leading, tables } = spacing;
  if (spacing === USUAL || block.matches('.art, [data-full]')) return;
  const changes: [HTMLElement, string, string][] = [];

  const spaced = '.roller > *, .table-set > *, .abreast > * > *, .keep > *';
  for (const each of [block, ...block.querySelectorAll<HTMLElement>(spaced)]) {
    if (!isNew(each)) continue;
    // Chapters open at one depth throughout the book.
    for (const side of each.matches('h1') ? ['bottom'] : ['top', 'bottom']) {
      const margin = pixels(each, `margin-${side}`);
      if (margin) changes.push([each, `margin-${side}`, `${Math.round(margin * gaps)}px`]);
    }
  }
  for (const table of selfOrWithin(block, 'table')) {
    const cell = table.querySelector('td');
    if (!cell || !isNew(cell)) continue;
    const padding = pixels(cell, 'padding-top');
    const line = pixels(table, 'line-height');
    const scale = Number(table.style.getPropertyValue('--scale') || 1);
    changes.push([table, '--cell', `${Math.max(padding + rows, LEAST_PADDING)}px`]);
    changes.push([table, '--scale', String(scale * tables)]);
    if (line && leading < 0) {
      changes.push([table, 'line-height', `${Math.round(line * tables) + leading}px`]);
    }
  }
  for (const list of block.querySelectorAll<HTMLElement>('.roller > ol')) {
    if (rows > 0) changes.push([list, '--row-gap', `${Math.round(rows)}px`]);
    if (tables < 1) changes.push([list, 'zoom', String(tables)]);
  }
  for (const [element, name, value] of changes) element.style.setProperty(name, value);
}

/** 0 for a keyword, such as `normal`. */
function pixels(element: Element, name: string): number {
  // `getComputedStyle` lays the page out to give a margin. Firefox has no other way.
  const typed = (element as Partial<Element>).computedStyleMap?.().get(name)?.toString();
  return (
    parseFloat(typed?.endsWith('px') ? typed : getComputedStyle(element).getPropertyValue(name)) ||
    0
  );
}
