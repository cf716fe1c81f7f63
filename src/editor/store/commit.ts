import type { Content, Files } from '../state/files.ts';
import { type BookRecord, randomId, transact } from './database.ts';
import { afterSteps, isTextStep, type Step } from './steps.ts';

/** A journal is finished by the next tab to open its book, so few can be outstanding. */
const TABS_REMEMBERED = 100;

export interface Commit {
  book: string;
  /** The steps of each tab. */
  steps: Map<string, Step[]>;
  /** The stamps of the files that the caller already has. */
  known: BookRecord['stamps'];
  /** What to store if the book is not there: it is new, or the browser has cleared its store. */
  whole?: { record: BookRecord; files: Files } | undefined;
}

export interface Committed {
  record: BookRecord;
  /** Every file that differs from the one known. */
  contents: Map<string, Content | null>;
}

export const untaken = (record: BookRecord, tab: string, steps: Step[]): Step[] =>
  steps.filter((step) => !isTextStep(step) || step.number > (record.taken.get(tab) ?? 0));

/** Takes steps on the stored files, whatever other tabs have done to them, and reads what is new. */
export const commit = ({ book, steps, known, whole }: Commit): Promise<Committed | undefined> =>
  transact(['books', 'files'], async (transaction) => {
    const [books, files] = [transaction.objectStore('books'), transaction.objectStore('files')];
    const stored = await books.get(book);
    const record: BookRecord | undefined =
      stored ?? (whole && { ...whole.record, stamps: new Map(), taken: new Map() });
    if (!record) return undefined;
    const read = async (name: string) => (await files.get([book, name])) ?? null;

    const due = [...steps].flatMap(([tab, own]) => untaken(record, tab, own));
    const contents = new Map<string, Content | null>(stored ? [] : whole?.files);
    for (const name of new Set(stored ? due.map(({ file }) => file) : [])) {
      contents.set(name, afterSteps(name, await read(name), due));
    }
    for (const [name, content] of contents) {
      await (content === null ? files.delete([book, name]) : files.put(content, [book, name]));
      if (content === null) record.stamps.delete(name);
      else record.stamps.set(name, randomId());
    }
    if (contents.size > 0) {
      for (const [tab, own] of steps) markTaken(record, tab, own);
      // Writing in a book puts it back on the shelf.
      await books.put(Object.assign(record, { changed: Date.now(), deleted: undefined }));
    }

    for (const name of new Set([...known.keys(), ...record.stamps.keys()])) {
      const isNews = known.get(name) !== record.stamps.get(name) && !contents.has(name);
      if (isNews) contents.set(name, await read(name));
    }
    return { record, contents };
  });

function markTaken({ taken }: BookRecord, tab: string, steps: Step[]): void {
  const last = Math.max(taken.get(tab) ?? 0, steps.findLast(isTextStep)?.number ?? 0);
  taken.delete(tab);
  taken.set(tab, last);
  for (const old of [...taken.keys()].slice(0, -TABS_REMEMBERED)) taken.delete(old);
}
