/** A rollable table. Plain data: it travels to the browser as JSON. */
export interface Table {
  id: string;
  title: string;
  /** Notation, such as `d20` or `2d6`. */
  dice: string;
  /** Where the reader chooses the dice, or the size of a pool: every choice, `dice` among them. */
  diceChoices?: string[];
  /** Names of the result columns; empty strings where the author gave none. */
  columns: string[];
  /** Whether a click takes one whole row, or rolls afresh for each column. */
  mode: 'row' | 'columns';
  /** Keys pass the die's range, so the reader is expected to add something. */
  modifier: boolean;
  rows: Row[];
  /** How the book writes the die, where `dice` doesn't say: `W6`, or `♠` for a playing card. */
  diceLabel?: string;
  /** What each total from 1 is called, where the die stands in for playing cards. */
  faces?: string[];
  /** Its one row has one cell: a text whose rolls are all made in place. `\n` parts its lines. */
  generator?: true;
}

export interface Row {
  /** The runs of totals that pick this row: `1, 8-10` has two. An open end is `null`. */
  keys: Run[];
  cells: Cell[];
  /** Its result was left out of this copy of the book, so a roll that lands on it is made again. */
  vacant?: true;
  /** The same of these columns alone, for a roll that takes no other. */
  vacantIn?: number[];
}

export interface Run {
  min: number | null;
  max: number | null;
}

export type Cell = Part[];

/** A stretch of a result. Joining each part's `text` gives the cell as written. */
export type Part = TextPart | DicePart | LinkPart | AgainPart | SamePart;

export type Mark = 'em' | 'strong';

interface Stretch {
  text: string;
  marks?: Mark[];
}

/** What is rolled may take the place of the words, as in “an eeler who owes 7 pennies”. */
interface Placed {
  inPlace?: true;
  /** An English “a” or “an” comes before, and must agree with what is rolled. */
  article?: true;
  /** What is rolled loses its first capital, unless it looks like a name. */
  lower?: true;
}

interface Repeated {
  times: number;
  /** Rolled as many times as the dice just before it give, as in “1d4 rumours”. */
  counted?: true;
}

export interface TextPart extends Stretch {
  type: 'text';
  /** It begins with a name, whose capital stays wherever it is put. */
  proper?: true;
}

export interface DicePart extends Stretch, Placed {
  type: 'dice';
  dice: string;
  /** False for dice that the reader rolls later, such as a weapon's `(d6)`. */
  rolled: boolean;
  /** For each name in `1d6+Grip`, the index of the earlier part of its cell that gives the number. */
  adds?: Record<string, number>;
}

export interface LinkPart extends Stretch, Placed, Repeated {
  type: 'table';
  table: string;
  /** Thrown in place of that table's own dice. */
  dice?: string;
  /** Index of the one column to take. */
  column?: number;
  /** Takes one column, picked at random. */
  anyColumn?: true;
  /** Its words after a count of 1: “rumour” for “1d4 rumours”. */
  singular?: string;
}

export interface AgainPart extends Stretch, Repeated {
  type: 'again';
  ignoreThis: boolean;
}

/** Repeats another roll of its cell, or takes another column of the row that it gave. */
export interface SamePart extends Stretch, Placed {
  type: 'same';
  /** The index of that roll's part. */
  of: number;
  column?: number;
}

export interface DiceRoll {
  dice: string;
  total: number;
  /** A face that was dropped or rerolled is not `kept`. A `hit` is a success, in a pool that counts them. */
  faces: { sides: number | 'F'; value: number; kept: boolean; hit?: true }[];
  /** The total as a reader would say it: `7`, `40%`, or `yes` or `no` for a chance. */
  text: string;
}

export interface Odds {
  min: number;
  max: number;
  mean: number;
  /** In rising order of value. */
  outcomes: { value: number; chance: number }[];
  /** Set where dice explode: rarer totals lie beyond those listed. */
  open?: true;
}

/** One roll on a table, with every roll that it led to. */
export interface TableRoll {
  table: string;
  /** Where this roll sits in the whole result, for rerolling it alone. */
  path: string;
  /** The modifier is included. */
  total: number;
  /** The card that the total stands for. */
  face?: string;
  /** Absent where the total was typed in rather than rolled. */
  roll?: DiceRoll;
  /** Index into the table's rows; `null` where the total fell in a gap. */
  row: number | null;
  cells: { column: number; parts: RolledPart[] }[];
  /** The result as plain text, nested results included. */
  text: string;
}

export interface RolledPart {
  part: Part;
  /** Where this part sits in the whole result, for rerolling it alone. */
  path: string;
  roll?: DiceRoll;
  results?: TableRoll[];
}
