import type { Table } from '../../engine/model.ts';
import { eachElement } from '../../model/walk.ts';
import type { Page } from '../found.ts';

/**
 * A generator lowers a result's first capital. This marks the results that must keep theirs: those
 * whose first word the book capitalises in mid-sentence, and never writes in lower case.
 */
export function markProperNames(tables: Table[], pages: Page[]): void {
  const cellsOf = ({ rows }: Table) => rows.flatMap(({ cells }) => cells);
  const parts = tables.flatMap(cellsOf).flat();
  const lowered = new Set(parts.map((part) => part.type === 'table' && part.lower && part.table));
  const drawnOn = tables.filter(({ id }) => lowered.has(id));
  if (drawnOn.length === 0) return;

  const words = new Set<string>();
  for (const { tree } of pages) {
    eachElement(tree, ({ tagName, children }) => {
      for (const child of /^(p|li|td)$/.test(tagName) ? children : []) {
        if (child.type !== 'text') continue;
        for (const [word] of child.value.matchAll(/(?<=(?<!\p{L})\p{Ll}+ )\p{L}+/gu))
          words.add(word);
      }
    });
  }
  for (const [first] of drawnOn.flatMap(cellsOf)) {
    const [word = ''] = /^\p{Lu}\p{L}*/u.exec(first?.text ?? '') ?? [];
    if (first?.type === 'text' && words.has(word) && !words.has(word.toLowerCase()))
      first.proper = true;
  }
}
