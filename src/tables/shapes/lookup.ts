import type { Element } from 'hast';
import type { Run } from '../../engine/model.ts';
import type { GridCell } from './grid.ts';
import type { Key } from '../dice/keys.ts';

/** Keys and their results, whatever shape they were set in. It may or may not turn out to roll. */
export interface Lookup {
  /** The words over the keys. */
  label: string;
  /** The label is not where a header would be, and may be a result that happens to name dice. */
  labelInBody?: boolean;
  /** A title set within the table, above its labels. */
  title?: string;
  /** The dice, where the shape itself settles them. */
  dice?: string;
  /** The shape suggests `dice`, but only the author can say. */
  doubtful?: boolean;
  /** The playing card that each total stands for. */
  faces?: string[];
  /** The rows had no keys, but weights. */
  weighted?: true;
  /** The rows had no keys, and were counted. */
  counted?: true;
  /** A row of another lookup in the same table leads to it. */
  inner?: true;
  /** One of several in its table, each under a title and numbered afresh. */
  stacked?: true;
  columns: string[];
  entries: Entry[];
  /** Cells among the keys that are not keys. */
  unread: GridCell[];
  /** The elements that hold it: several where one continues in the next. */
  nodes: Element[];
}

export interface Entry extends Key {
  /** The key as the author typed it. */
  written: string;
  keyCells: GridCell[];
  /** For each column, its cells: several where a result runs on into rows without a key. */
  cells: GridCell[][];
  /** The rows beneath it, on which a second die is rolled. */
  leadsTo?: Lookup;
}

export const runsOf = ({ entries }: Pick<Lookup, 'entries'>): Run[] =>
  entries.flatMap(({ runs }) => runs);

/** A column, parted into its label and its body. */
export interface Column {
  label: string;
  squares: GridCell[];
  keys: (Key | undefined)[];
}
