import type { Change } from '../state/manuscript.ts';
import { spliceBetween } from '../store/splice.ts';
import type { StoredBook } from '../store/stored-book.ts';
import { keepVersion } from '../store/versions.ts';
import { notify } from '../ui/notices.tsx';
import { words } from './words.ts';

/** In milliseconds. */
const EVERY = 5 * 60 * 1000;
/** In characters: about a paragraph. */
const LARGE_CUT = 400;

const removesMuch = ({ changes, before }: Change) =>
  Object.entries(changes).some(([name, to]) => {
    const from = before.get(name);
    if (typeof from !== 'string' || typeof to !== 'string') return from !== undefined;
    return spliceBetween(from, to).removed.length >= LARGE_CUT;
  });

/** Keeps a version every few minutes of writing, and before any edit that might be regretted. */
export function keepVersions(book: StoredBook): () => void {
  let lastKept = 0;
  return book.manuscript.onChange((change) => {
    // The tab that made the edit sees to it.
    if (change.by === book) return;
    const before = change.label ?? (removesMuch(change) ? words.largeChange : undefined);
    if (!before && Date.now() - lastKept < EVERY) return;
    lastKept = Date.now();
    const time = before ? lastKept : book.record.peek().changed;
    keepVersion(book.manuscript.id, change.before, { before, time }).catch(
      () => book.failure.peek() ?? notify(words.notKept, { lasting: true }),
    );
  });
}
