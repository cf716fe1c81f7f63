import { type Changes, isSame } from '../state/files.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { notify, notifyWithUndo } from '../ui/notices.tsx';
import { words } from './words.ts';

/** Changes several files as one step, and says so with Undo. Undo never overwrites later work. */
export function sweep(manuscript: Manuscript, changes: Changes, said: string): void {
  const [before, cursor] = [manuscript.files.peek(), manuscript.cursor.peek()];
  manuscript.edit(changes, { label: said });
  notifyWithUndo(said, () => {
    const names = Object.keys(changes);
    const now = manuscript.files.peek();
    if (names.some((name) => !isSame(now.get(name), changes[name]))) return notify(words.undoStale);
    manuscript.edit(Object.fromEntries(names.map((name) => [name, before.get(name) ?? null])));
    return manuscript.goTo(cursor);
  });
}
