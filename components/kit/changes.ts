/** What each tool of the book has saved, by name. */
export type Shelf = Record<string, unknown>;

/** Some values saved over others. `before` has each name of `after`, even if it had no value. */
export interface Change {
  message: string;
  before: Shelf;
  after: Shelf;
}

export const valueOf = (shelf: Shelf, name: string): unknown =>
  Object.hasOwn(shelf, name) ? shelf[name] : undefined;

/** The names under which saving `values` would alter the shelf. */
export const differing = (values: Shelf, shelf: Shelf): string[] =>
  Object.keys(values).filter(
    (name) => JSON.stringify(values[name]) !== JSON.stringify(valueOf(shelf, name)),
  );

export const only = (shelf: Shelf, names: string[]): Shelf =>
  Object.fromEntries(names.map((name) => [name, valueOf(shelf, name)]));

/** Once a value has moved on, putting the old one back would destroy the work done since. */
export const undoable = ({ after }: Change, shelf: Shelf): boolean =>
  differing(after, shelf).length === 0;
