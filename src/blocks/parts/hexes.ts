import type { Element, ElementContent } from 'hast';
import { readRows, wordsIn } from './elements.ts';
import { readTerrain, type Terrain } from './terrains.ts';

/** A row of a hex map's table: its number, its terrain, a place, and any notes. */
export interface Hex {
  row: Element;
  number: string;
  /** Absent where the number can't be read, or an earlier row has it. */
  at: { column: number; row: number } | undefined;
  /** The earlier row with the same number. */
  twin: Element | undefined;
  terrainName: string;
  terrain: Terrain | undefined;
  place: ElementContent[];
  notes: ElementContent[][];
}

/** `0312`, `312` as a spreadsheet leaves it, or `3.12`. */
const NUMBER = /^(\d{1,2})(?:(\d\d)|[.,:/-] ?(\d{1,2}))$/;

export function readHexes(content: ElementContent[]): Hex[] {
  const { rows } = readRows(content);
  const taken = new Map<string, Element>();
  return rows.map(({ row, cells }): Hex => {
    const [first = [], second = [], place = [], ...notes] = cells.map(({ children }) => children);
    const number = wordsIn(first);
    const [, column, joined, parted] = NUMBER.exec(number) ?? [];
    const at = column ? { column: Number(column), row: Number(joined ?? parted) } : undefined;
    const key = JSON.stringify(at);
    const twin = at && taken.get(key);
    if (at && !twin) taken.set(key, row);
    const { name, terrain } = readTerrain(wordsIn(second));
    return {
      row,
      number,
      at: twin ? undefined : at,
      twin,
      terrainName: name,
      terrain,
      place,
      notes: notes.filter((note) => note.length > 0),
    };
  });
}
