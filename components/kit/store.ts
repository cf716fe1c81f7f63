import { storedValue } from '../../src/browser/stored-value.ts';
import { button, notify } from '../../src/browser/notice.ts';
import { say, storageMessage } from '../../src/browser/say.ts';
import type { Format } from '../../src/browser/storage.ts';
import { isRecord, type Shape } from './shape.ts';

/** What each tool of the book has saved, by name. */
export type Shelf = Record<string, unknown>;

export const format: Format<Shelf> = {
  name: 'tools',
  version: 1,
  parse: (data) => (isRecord(data) ? data : undefined),
};

export const shelf = storedValue(format, {});

const watchers: (() => void)[] = [];
const changed = () => watchers.forEach((watcher) => watcher());
shelf.watch(changed);

/** Calls back when saved values change otherwise than by a tool's own action. */
export function watchShelf(watcher: () => void): void {
  watchers.push(watcher);
}

/** Saves over what is there, and offers to put it back. */
export function replace(values: Shelf, message: string): void {
  const before = shelf.get();
  const put = (entries: Shelf) => {
    shelf.set({ ...shelf.get(), ...entries });
    changed();
  };
  const undo = () => put(Object.fromEntries(Object.keys(values).map((key) => [key, before[key]])));
  // A failure to save has the last word, since there is one notice at a time.
  notify(message, button(say('undo'), undo));
  put(values);
}

export interface Saved<T> {
  /** Undefined until something of the right shape is saved. */
  get(): T | undefined;
  set(value: T): void;
  /** Like `set`, but shows the message with an undo: for a change that throws work away. */
  replace(value: T, message: string): void;
}

/** Work that is held back from the shelf, because something unreadable has its place there. */
const held = new Map<string, unknown>();
const reported = new Set<string>();
const shapes = new Map<string, Shape<unknown>>();

/** Whether the tools on this page could read these values. Other pages judge their own. */
export const legible = (values: Shelf): boolean =>
  Object.entries(values).every(([name, value]) => shapes.get(name)?.(value) ?? true);

export function saved<T>(name: string, shape: Shape<T>): Saved<T> {
  shapes.set(name, shape);
  const stored = () => Object.entries(shelf.get()).find(([key]) => key === name)?.[1];
  const misshapen = (value: unknown) => value !== undefined && !shape(value);

  function discard() {
    shelf.set({ ...shelf.get(), [name]: held.get(name) });
    held.delete(name);
    reported.delete(name);
  }

  function report() {
    reported.add(name);
    notify(storageMessage('unreadable'), button(say('discardSaved'), discard));
  }

  function get() {
    const value = stored();
    if (!misshapen(value)) return structuredClone(value) as T | undefined;
    if (!reported.has(name)) report();
    return structuredClone(held.get(name)) as T | undefined;
  }

  function set(value: T) {
    if (!shape(value)) throw new TypeError(`The value for “${name}” is not of its stated shape`);
    if (!misshapen(stored())) return shelf.set({ ...shelf.get(), [name]: value });
    if (!held.has(name)) report();
    held.set(name, value);
  }

  return {
    get,
    set,
    replace: (value, message) =>
      !misshapen(stored()) && shape(value) ? replace({ [name]: value }, message) : set(value),
  };
}
