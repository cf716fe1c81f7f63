import { button, notify } from './notice.ts';
import { say, storageMessage } from './say.ts';
import { type Format, openStore, type StorageProblem } from './storage.ts';

export interface StoredValue<T> {
  get(): T;
  set(value: T): void;
  watch(changed: () => void): void;
}

/** A stored value that lives on in memory where storage fails, and tells the reader so, once. */
export function storedValue<T>(format: Format<T>, empty: T): StoredValue<T> {
  const store = openStore(format);
  let unsaved: T | undefined;
  let told: StorageProblem | undefined;

  function report(problem: StorageProblem | undefined) {
    if (problem && problem !== told) {
      const inTheWay = problem === 'unreadable' || problem === 'newer';
      notify(storageMessage(problem), ...(inTheWay ? [button(say('discardSaved'), discard)] : []));
    }
    told = problem;
  }

  function set(value: T) {
    const problem = store.write(value);
    unsaved = problem && value;
    report(problem);
  }

  function discard() {
    store.overwrite(empty);
    set(unsaved ?? empty);
  }

  return {
    get() {
      if (unsaved !== undefined) return unsaved;
      const { value, problem } = store.read();
      // Blocked storage is worth a message only once there is something to lose.
      if (problem !== 'blocked') report(problem);
      return value ?? empty;
    },
    set,
    watch: (changed) => store.watch(changed),
  };
}
