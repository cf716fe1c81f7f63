import type { Element } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { textWidth } from '../../src/model/text-width.ts';
import { eachElement } from '../../src/model/walk.ts';

const LONG_LIST = 6;
/** In characters. */
const SHORT_ITEM = 30;

const isOneLine = (item: Element) => textWidth(toString(item)) < 2 * SHORT_ITEM;

/** Numbers each item, so that it keeps its number on any page, and folds long lists of short items. */
export function setLists(chapter: Element): void {
  // The author has given these their columns.
  const inColumns = new Set(selectAll('div.columns :is(ol, ul)', chapter));
  eachElement(chapter, (list) => {
    if (list.tagName !== 'ol' && list.tagName !== 'ul') return;
    const items = list.children.filter((node) => node.type === 'element');
    if (list.tagName === 'ol') {
      const { start, reversed } = list.properties;
      let number = Number(start ?? (reversed ? items.length : 1));
      for (const { properties } of items) {
        number = Number(properties.value ?? number);
        properties.value = String(number);
        number += reversed ? -1 : 1;
      }
      if (number > 100) list.properties.dataHundreds = '';
    }

    // Neither end of a list leaves one line alone on a page.
    const [first, second] = items;
    const last = items.at(-1);
    if (first && second && isOneLine(first)) second.properties.dataKept = '';
    if (last && second && isOneLine(last)) last.properties.dataKept = '';

    if (inColumns.has(list)) return;
    if (items.length < LONG_LIST || select('li li, img, table, a[href^="#"]', list)) return;
    const lengths = items.map((item) => textWidth(toString(item).trim())).sort((a, b) => a - b);
    // One item in seven may turn over onto a second line.
    const usual = lengths[Math.ceil(items.length * 0.85) - 1] ?? 0;
    if (usual > SHORT_ITEM || (lengths.at(-1) ?? 0) > 2 * SHORT_ITEM || list.properties.style)
      return;
    const columns = Math.min(4, Math.max(2, Math.floor(items.length / 4)));
    list.properties.dataFolded = '';
    list.properties.style = `columns:${(usual * 0.4 + 2.5).toFixed(1)}em ${columns}`;
  });
}
