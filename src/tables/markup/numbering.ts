import { eachElement, SKIP } from '../../model/walk.ts';
import type { Choice } from '../found.ts';
import { spell } from '../dice/keys.ts';
import { element, text } from '../text.ts';

/** Writes in the keys of a list or a table that has none, so that it can be rolled on paper. */
export function numberRows({ lookup, candidates: [{ node }] }: Choice, die: string): void {
  if (node.tagName === 'ul') node.tagName = 'ol';
  if (node.tagName !== 'table') return;
  const entries = new Map(lookup.entries.map((entry) => [entry.cells[0]?.[0]?.node, entry]));
  eachElement(node, (row) => {
    if (row.tagName !== 'tr') return;
    const cells = row.children.filter((cell) => cell.type === 'element');
    const [entry] = cells.flatMap((cell) => entries.get(cell) ?? []);
    const key = entry?.runs.map(spell).join(', ') ?? '';
    const isHead = !entry && cells[0]?.tagName === 'th';
    const cell = isHead ? element('th', [text(die)]) : element('td', [text(key)]);
    if (entry) entry.keyCells = [{ text: key, node: cell }];
    row.children.unshift(cell);
    return SKIP;
  });
}
