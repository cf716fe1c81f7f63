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
  /** Never replaces what `read` could not understand: only `overwrite` does that. */
  write(value: T): StorageProblem | undefined;
  overwrite(value: T): StorageProblem | undefined;
  /** Calls back when another tab changes the store. */
  watch(changed: () => void): void;
}

const { book, saves = book, copy, address, opening } = document.documentElement.dataset;

/**
 * A book's two copies may share a host, so each has keys of its own. Until it has written one, it
 * reads what was saved when the book had a single store. A book that loses its last secret goes
 * on with what its players saved. `BEFORE_PAINT` looks in the same places.
 */
function keysOf(name: string): { read: string; write: string } {
  const single = `rollfold:${saves}:${name}`;
  const own = `${single}:${copy ?? 'players'}`;
  const read = localStorage.getItem(own) === null ? single : own;
  return { read, write: copy ? own : read };
}

/** Lets `BEFORE_PAINT` find what is saved here, should the book's id change. */
function noteAddress(): void {
  if (!address) return;
  try {
    localStorage.setItem(address, JSON.stringify({ version: 1, data: { book, saves, opening } }));
  } catch {
    // The saves themselves matter more than room for this.
  }
}

/** One value in `localStorage`, kept as `{version, data}` under `rollfold:<book id>:<name>`. */
export function openStore<T>(format: Format<T>): Store<T> {
  function read(): Reading<T> {
    let raw;
    try {
      raw = localStorage.getItem(keysOf(format.name).read);
    } catch {
      return { problem: 'blocked' };
    }
    if (raw === null) return {};
    noteAddress();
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

  function overwrite(data: T): StorageProblem | undefined {
    try {
      localStorage.setItem(
        keysOf(format.name).write,
        JSON.stringify({ version: format.version, data }),
      );
      noteAddress();
      return undefined;
    } catch (error) {
      return error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  return {
    read,
    write: (data) => read().problem ?? overwrite(data),
    overwrite,
    watch(changed) {
      addEventListener('storage', (event) => {
        if (event.key === null || event.key === keysOf(format.name).read) changed();
      });
      // A page that was set aside for Back heard nothing meanwhile.
      addEventListener('pageshow', ({ persisted }) => persisted && changed());
    },
  };
}
