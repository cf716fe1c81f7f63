import { storedValue } from '../../browser/stored-value.ts';

/** A field's text; or the boxes ticked, the cards drawn, or a clock's one number. */
export type Entry = string | number[];

const isEntry = (value: unknown): value is Entry =>
  typeof value === 'string' || (Array.isArray(value) && value.every(Number.isInteger));

const store = storedValue<Record<string, Entry>>(
  {
    name: 'sheets',
    version: 1,
    parse: (data) =>
      data && typeof data === 'object' && Object.values(data).every(isEntry)
        ? (data as Record<string, Entry>)
        : undefined,
  },
  {},
);

const watchers: { key: string; changed: () => void }[] = [];
store.watch(() => watchers.forEach(({ changed }) => changed()));

/** What the reader has put in one block of this chapter. `changed` hears of any change, in any tab. */
export function filledIn(id: string, changed: () => void) {
  const key = id.includes('#') ? id : `${document.documentElement.dataset.page}#${id}`;
  watchers.push({ key, changed });
  return {
    get: (): Entry | undefined => store.get()[key],
    set(value: Entry) {
      store.set({ ...store.get(), [key]: value });
      for (const watcher of watchers) if (watcher.key === key) watcher.changed();
    },
  };
}
