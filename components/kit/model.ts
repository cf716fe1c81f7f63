import type { Table } from '../../src/engine/model.ts';
import type { Random } from '../../src/engine/random.ts';
import type { Content } from './markup.ts';
import type { Shape } from './shape.ts';
import type { Saved } from './store.ts';
import type { KitWords } from '../../src/words/kit.ts';

/** What the build leaves in the page for each tool. */
export interface Setting {
  title: string;
  tables: Table[];
  words: KitWords;
}

/** One tool on the page. Actions change its state, and drawings show it. */
export interface Tool {
  random: Random;

  /** Each reads a field. A mistake gets a message beside it, and stops the action or drawing. */
  number(name: string): number;
  text(name: string): string;
  ticked(name: string): boolean;
  choice<const T extends string>(name: string, choices: readonly T[]): T;
  /** Stops in the same way, for a reason of the tool's own. */
  reject(name: string, message: string): never;
  fill(values: Record<string, number | string | boolean>): void;

  /**
   * Handles a press of the action, or a change to the field, with this name. One named `drop:3`
   * is handled by `drop`, which gets `3`. A sentence that it returns goes in the roll log.
   */
  on(name: string, handler: (key: string) => unknown): void;
  /** Fills a `<Result>` at once, and again after every action and every change. */
  draw(drawing: () => Content, result?: string): void;

  /** The cells of the row that `total` picks, as written. */
  row(table: string, total: number): string[];
  /** A roll on a table: one result, or one for each column if they are rolled apart. */
  roll(table: string): string[];

  /** A value that survives a reload, shared by all the book's tools that use its name. */
  saved<T>(name: string, shape: Shape<T>): Saved<T>;
}
