import { storedValue } from '../../src/browser/stored-value.ts';
import { button, notify, withdraw } from '../../src/browser/notice.ts';
import { say, storageMessage } from '../../src/browser/say.ts';
import { askToLast } from '../../src/browser/lasting.ts';
import type { Format } from '../../src/browser/storage.ts';
import { type Change, only, type Shelf, undoable, valueOf } from './changes.ts';
import { isRecord, type Shape } from './shape.ts';

export const format: Format<Shelf> = {
  name: 'tools',
  version: 1,
  parse: (data) => (isRecord(data) ? data : undefined),
};

export const shelf = storedValue(format, {});

const watchers: (() => void)[] = [];
/** The changes made on this page that have not been undone, the latest last. */
const changes: Change[] = [];
let undoButton: HTMLElement | undefined;

function withdrawStaleUndo() {
  const latest = changes.at(-1);
  if (!latest || undoable(latest, shelf.get())) return;
  withdraw(undoButton);
  undoButton = undefined;
}

function put(values: Shelf) {
  shelf.set({ ...shelf.get(), ...values });
  void askToLast();
  withdrawStaleUndo();
}

function changed() {
  withdrawStaleUndo();
  for (const watcher of watchers) watcher();
}

shelf.watch(changed);
// After Back, a page has missed what others saved, and the browser may have refilled its fields.
addEventListener('pageshow', changed);

/** Calls back when saved values or fields change otherwise than by a tool's own action. */
export function watchShelf(watcher: () => void): void {
  watchers.push(watcher);
}

function offerUndo(change: Change) {
  undoButton = button(say('undo'), () => {
    if (!undoable(change, shelf.get())) return;
    changes.pop();
    put(change.before);
    changed();
    // The notice closes as this press ends, and then the change before can be offered.
    setTimeout(() => {
      const earlier = changes.at(-1);
      if (earlier && undoable(earlier, shelf.get())) offerUndo(earlier);
    });
  });
  notify(change.message, undoButton);
}

/** Saves over what is there, and offers to put it back until there is later work to lose. */
export function replace(values: Shelf, message: string): void {
  const before = only(shelf.get(), Object.keys(values));
  const change = structuredClone({ message, before, after: values });
  changes.push(change);
  // A failure to save has the last word, since there is one notice at a time.
  offerUndo(change);
  put(values);
  changed();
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
  const stored = () => valueOf(shelf.get(), name);
  const misshapen = (value: unknown) => value !== undefined && !shape(value);

  function discard() {
    put({ [name]: held.get(name) });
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
    if (!misshapen(stored())) return put({ [name]: value });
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
