import { PDFArray, PDFDict, type PDFDocument, PDFName, PDFNumber } from '@cantoo/pdf-lib';
import { entry, numberAt } from '../pdf-objects.ts';
import { isTag, newTag, type Tag } from './tags.ts';

const rowsOf = (group: Tag): Tag[] =>
  group.children
    .filter(isTag)
    .flatMap((tag) => (/^T(Head|Body|Foot)$/.test(tag.type) ? rowsOf(tag) : tag))
    .filter(({ type }) => type === 'TR');

/** The attributes of a cell that hold `key`. */
function attributesWith({ dict }: Tag, key: string): PDFDict | undefined {
  const all = entry(dict, 'A');
  return (all instanceof PDFArray ? all.asArray() : [all])
    .filter((each) => each instanceof PDFDict)
    .find((each) => entry(each, key));
}

function span(cell: Tag, key: 'RowSpan' | 'ColSpan'): number {
  const attributes = attributesWith(cell, key);
  return (attributes && numberAt(attributes, key)) || 1;
}

/** Gives every row as many columns as the widest, and ends each tall cell with the table. */
export function squareTable(pdf: PDFDocument, table: Tag): void {
  const rows = rowsOf(table);
  const widths = rows.map(() => 0);
  rows.forEach((row, top) => {
    for (const cell of row.children.filter(isTag)) {
      const height = Math.min(span(cell, 'RowSpan'), rows.length - top);
      attributesWith(cell, 'RowSpan')?.set(PDFName.of('RowSpan'), PDFNumber.of(height));
      for (let at = top; at < top + height; at++)
        widths[at] = (widths[at] ?? 0) + span(cell, 'ColSpan');
    }
  });
  const widest = Math.max(...widths);
  rows.forEach((row, index) => {
    const length = widest - (widths[index] ?? 0);
    row.children.push(...Array.from({ length }, () => newTag(pdf, 'TD', [])));
  });
}
