import type { AlignType, RootContent } from 'mdast';
import { placeAt } from './dialect.ts';
import { tag, type Tag } from './nodes.ts';

export interface Cell {
  children: RootContent[];
  align?: AlignType | undefined;
  colSpan?: number;
  rowSpan?: number;
}

export interface Row {
  line: number;
  cells: Cell[];
}

/** A table that GitHub's has no room for: with spans, blocks in cells, or any number of headers. */
export function table(head: Row[], body: Row[]): Tag {
  const section = (name: string, hName: string, rows: Row[]) =>
    rows.length > 0 ? [tag(name, rows.map(rowOf(hName)))] : [];
  return tag('table', [...section('thead', 'th', head), ...section('tbody', 'td', body)]);
}

const rowOf =
  (hName: string) =>
  ({ line, cells }: Row): Tag => {
    const position = placeAt(line);
    const made = cells.map(({ children, align, colSpan = 1, rowSpan = 1 }) => {
      const hProperties = {
        ...(align && { align }),
        ...(colSpan > 1 && { colSpan }),
        ...(rowSpan > 1 && { rowSpan }),
      };
      return { type: 'tableCell', children, position, data: { hName, hProperties } } as RootContent;
    });
    return { ...tag('tr', made), position };
  };

export const alignment = (left: boolean, right: boolean): AlignType =>
  left ? (right ? 'center' : 'left') : right ? 'right' : null;
