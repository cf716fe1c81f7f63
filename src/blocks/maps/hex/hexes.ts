import type { Element, ElementContent } from 'hast';
import { findAll, readRows, wordsIn } from '../../parts/elements.ts';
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
  /** The icons of its terrain and of its place. The second is drawn over the first's ground. */
  terrainIcon: string | undefined;
  placeIcon: string | undefined;
  place: ElementContent[];
  notes: ElementContent[][];
  /** Whether players are shown less of its terrain or its place. */
  secret: boolean;
}

export const MOST_HEXES = 2500;

/** `0312`, `312` as a spreadsheet leaves it, or `3.12`. */
const NUMBER = /^(\d{1,2})(?:(\d\d)|[.,:/-] ?(\d{1,2}))$/;

export function readNumber(number: string): Hex['at'] {
  const [, column, joined, parted] = NUMBER.exec(number) ?? [];
  return column ? { column: Number(column), row: Number(joined ?? parted) } : undefined;
}

const iconIn = (cell: ElementContent[]) => findAll(cell, /^Icon$/)[0]?.properties.name?.toString();

export function readHexes(content: ElementContent[]): Hex[] {
  const { heads, rows } = readRows(content);
  const isSecret = (cell?: Element) => findAll(cell?.children ?? [], /^Secret$/).length > 0;
  const taken = new Map<string, Element>();
  return rows.map(({ row, cells }): Hex => {
    const [first = [], second = [], place = [], ...notes] = cells.map(({ children }) => children);
    const number = wordsIn(first);
    const at = readNumber(number);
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
      terrainIcon: iconIn(second),
      placeIcon: iconIn(place),
      place,
      notes: notes.filter((note) => note.length > 0),
      secret: cells
        .slice(0, 3)
        .some((cell, at) => isSecret(cell) || (isSecret(heads[at]) && cell.children.length > 0)),
    };
  });
}
