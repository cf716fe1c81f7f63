/** Why a store could not be read or written. `storageMessage` puts it in the book's words. */
export type StorageProblem = 'blocked' | 'full' | 'unreadable' | 'newer';

export interface Format<T> {
  /** Unique within the book. */
  name: string;
  version: number;
  /** Checks stored data of this version or an older one. Throws or gives `undefined` to refuse it. */
  parse(data: unknown, version: number): T | undefined;
}

export interface Reading<T> {
  /** Absent where nothing is stored, or there is a problem. */
  value?: T;
  problem?: StorageProblem;
  /** The stored text that could not be read, so that the reader can keep a copy. */
  raw?: string;
}

export interface Store<T> {
  read(): Reading<T>;
  /** Never replaces what `read` could not understand: only `discard` does that. */
  write(value: T): StorageProblem | undefined;
  discard(): StorageProblem | undefined;
  /** Calls back when another tab changes the store. */
  watch(changed: () => void): void;
}

/** One value in `localStorage`, kept as `{version, data}` under `rollfold:<book id>:<name>`. */
export function openStore<T>(format: Format<T>): Store<T> {
  const key = `rollfold:${document.documentElement.dataset.book}:${format.name}`;

  function read(): Reading<T> {
    let raw;
    try {
      raw = localStorage.getItem(key);
    } catch {
      return { problem: 'blocked' };
    }
    if (raw === null) return {};
    try {
      const { version, data } = JSON.parse(raw) as { version: unknown; data: unknown };
      if (typeof version !== 'number') return { problem: 'unreadable', raw };
      if (version > format.version) return { problem: 'newer', raw };
      const value = format.parse(data, version);
      return value === undefined ? { problem: 'unreadable', raw } : { value };
    } catch {
      return { problem: 'unreadable', raw };
    }
  }

  function attempt(change: () => void): StorageProblem | undefined {
    try {
      change();
      return undefined;
    } catch (error) {
      return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  return {
    read,
    write: (data) =>
      read().problem ??
      attempt(() => localStorage.setItem(key, JSON.stringify({ version: format.version, data }))),
    discard: () => attempt(() => localStorage.removeItem(key)),
    watch(changed) {
      addEventListener('storage', (event) => {
        if (event.key === key || event.key === null) changed();
      });
      // A page that was set aside for Back heard nothing meanwhile.
      addEventListener('pageshow', ({ persisted }) => persisted && changed());
    },
  };
}
