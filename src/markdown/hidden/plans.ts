import { distance } from 'fastest-levenshtein';
import type { Element, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { VFile } from 'vfile';
import { fenceIn, readKey } from '../../blocks/maps/dungeon/plan.ts';
import { findAll, readRows, wordsIn } from '../../blocks/parts/elements.ts';
import { isNamed } from '../../model/elements.ts';
import { eachElementWithin } from '../../model/walk.ts';
import { linesOf, span } from '../places.ts';
import { lineOf, warn } from '../report.ts';
import { reportSlip } from './slips.ts';

/** Mostly floor and rock, with a secret door or a trap. */
function isSecretPlan(text: string): boolean {
  const signs = text.replaceAll('…', '...').replace(/\s/g, '');
  return /[S^]/.test(signs) && signs.replace(/[.#]/g, '').length * 2 <= signs.length;
}

/** A dungeon's plan loses its secrets only where it is drawn. This finds those that would be shown as typed. */
export function checkPlans(tree: Root, file: VFile): void {
  const isUnderOpening = (node: Element) => {
    const above = linesOf(file)
      .slice(Math.max(0, lineOf(node) - 3), lineOf(node) - 1)
      .findLast((line) => line.trim());
    const [, name = ''] = /^[\s>]*[:;]+ ?(\w+)/.exec(above ?? '') ?? [];
    return distance(name.toLowerCase(), 'dungeon') <= 2;
  };
  eachElementWithin(tree, (node, ancestors) => {
    if (!/^(p|pre|Dungeon|PointMap)$/.test(node.tagName)) return;
    if (ancestors.some((outer) => isNamed(outer, /^Secret$/))) return;
    if (node.tagName === 'Dungeon') return checkSmallDoor(node, file);
    if (node.tagName === 'PointMap') return checkPlaces(node, file);
    const dungeon = ancestors.findLast((outer) => isNamed(outer, /^Dungeon$/));
    if (dungeon ? fenceIn(dungeon.children) === node : node.tagName === 'p') return;
    if (!isSecretPlan(toString(node)) || !(dungeon ?? isUnderOpening(node))) return;
    const reason =
      'This plan is not drawn, so players would see its secret doors and traps. Give it a `:::dungeon` of its own, and put it straight inside, between two lines of three backticks.';
    reportSlip(file, node, reason);
  });
}

/** A place that is marked in one row and not in another may be a secret, or only the way to it. */
function checkPlaces({ children }: Element, file: VFile): void {
  const ways = readRows(children).rows.map(({ cells }) => cells.slice(0, 2));
  const isMarked = (cell: Element) => findAll([cell], /^Secret$/).length > 0;
  const nameOf = (cell: Element) => wordsIn([cell]).toLowerCase();
  const hidden = new Set(
    ways.flatMap((ends) => (ends.every(isMarked) ? [] : ends.filter(isMarked).map(nameOf))),
  );
  for (const cell of ways.filter((ends) => !ends.some(isMarked)).flat()) {
    if (!hidden.has(nameOf(cell))) continue;
    const name = wordsIn([cell]);
    const reason = `\`${name}\` is a secret in another row, but players would see it here. Mark it here too. If only that way is secret, mark both of its ends.`;
    reportSlip(file, cell, reason, name);
  }
}

function checkSmallDoor({ children }: Element, file: VFile): void {
  const fence = fenceIn(children);
  const row = (fence ? toString(fence) : '').split('\n').findIndex((line) => line.includes('s'));
  if (row < 0 || readKey(children).some(({ sign }) => sign === 's')) return;
  const reason =
    'A secret door is a capital `S`, so players would see what lies beyond this `s`. Write `S`, or say under the grid what it is.';
  const column = (linesOf(file)[lineOf(fence) + row] ?? '').indexOf('s');
  const position = span(lineOf(fence) + 1 + row, column, column + 1);
  warn(file, 'secret-unread', { position }, reason, { subject: 's', instead: 'S' });
}
