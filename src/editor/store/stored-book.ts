import { type Signal, signal } from '@preact/signals';
import { emptyBrowserCache } from '../../host/browser/cache.ts';
import type { Content, Files } from '../state/files.ts';
import { Manuscript } from '../state/manuscript.ts';
import { commit, untaken } from './commit.ts';
import { type BookRecord, randomId } from './database.ts';
import { type Journal, journalsOf, writeJournal } from './journal.ts';
import { onStoreChange, storeChanged } from './changes.ts';
import { readBook } from './records.ts';
import { afterSteps, type Step, stepBetween } from './steps.ts';

/** In milliseconds. */
const RETRY_AFTER = 3000;

/** A manuscript whose every edit is saved at once, and which follows the edits of other tabs. */
export class StoredBook {
  readonly manuscript: Manuscript;
  readonly record: Signal<BookRecord>;
  /** Why the last save failed, until one succeeds. */
  readonly failure = signal<Error | undefined>(undefined);
  readonly isSaving = signal(false);

  readonly #tab = randomId();
  readonly #stops: (() => void)[];
  #steps: Step[] = [];
  #stepCount = 0;
  /** What closed tabs left unsaved. */
  #inherited: Journal[] = [];
  #isJournalled = true;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<boolean> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** If the store refuses it, it is open all the same, and `failure` says so. */
  static async create(files: Files, title: string, folderName = 'book'): Promise<StoredBook> {
    const [id, now] = [randomId(), Date.now()];
    const dates = { created: now, changed: now };
    const record = { id, title, folderName, ...dates, stamps: new Map(), taken: new Map() };
    const book = new StoredBook(record, files);
    await book.save();
    return book;
  }

  /** Needs no room in the store, so a book can be opened, and backed up, when that is full. */
  static async open(id: string): Promise<StoredBook | undefined> {
    const journals = journalsOf(id);
    const stored = await readBook(id);
    if (!stored) return undefined;
    const { record, files } = stored;
    const book = new StoredBook(record, files);
    book.#inherited = journals;
    if (journals.length === 0 || (await book.save())) return book;
    const due = journals.flatMap(({ tab, steps }) => untaken(record, tab, steps));
    book.#show(new Map(due.map(({ file }) => [file, files.get(file) ?? null])), due);
    return book;
  }

  private constructor(record: BookRecord, files: Files) {
    this.record = signal(record);
    this.manuscript = new Manuscript(record.id, files, record.folderName);
    this.#stops = [
      onStoreChange((book, by) => book === record.id && by !== this.#tab && void this.save()),
      this.manuscript.onChange(({ changes, before, by }) => {
        if (by === this) return;
        for (const [file, content] of Object.entries(changes)) {
          this.#steps.push(stepBetween(file, before.get(file), content, ++this.#stepCount));
        }
        this.#isJournalled = writeJournal(record.id, this.#tab, this.#steps);
        this.isSaving.value = true;
        void this.save();
      }),
    ];
  }

  /** Whether closing the tab now could lose something. */
  get isAtRisk(): boolean {
    return !this.#isJournalled || this.failure.peek() !== undefined;
  }

  /** Brings the store and the manuscript level. True once every edit made before the call is safe. */
  save(): Promise<boolean> {
    this.#queued ??= this.#running.then(async () => {
      this.#queued = undefined;
      clearTimeout(this.#retry);
      try {
        await this.#commit();
        this.failure.value = undefined;
        return true;
      } catch (error) {
        this.failure.value = error as Error;
        // The pipeline's cache shares the allowance, and can be made again.
        if (isFull(error)) await emptyBrowserCache();
        this.#retry = setTimeout(() => void this.save(), RETRY_AFTER);
        return false;
      }
    });
    return (this.#running = this.#queued);
  }

  /** Stops following. A save that has failed is still tried again, for as long as the tab lives. */
  close(): void {
    for (const stop of this.#stops) stop();
  }

  async #commit(): Promise<void> {
    const [record, steps] = [this.record.peek(), [...this.#steps]];
    const inherited = this.#inherited.map((journal) => [journal.tab, journal.steps] as const);
    const isWanted = steps.length > 0 || !record.deleted;
    const done = await commit({
      book: record.id,
      steps: new Map<string, Step[]>([...inherited, [this.#tab, steps]]),
      known: record.stamps,
      whole: isWanted ? { record, files: this.manuscript.files.peek() } : undefined,
    });
    if (!done) return;
    for (const journal of this.#inherited.splice(0)) journal.clear();
    this.#steps = this.#steps.slice(steps.length);
    this.#isJournalled = writeJournal(record.id, this.#tab, this.#steps);
    this.record.value = done.record;
    this.isSaving.value = this.#steps.length > 0;
    this.#show(done.contents, this.#steps);
    const isNew = record.stamps.size === 0;
    if (isNew || steps.length + inherited.length > 0) storeChanged(record.id, this.#tab);
  }

  /** Shows stored files, with the steps that they still lack. */
  #show(stored: Map<string, Content | null>, steps: Step[]): void {
    const changes = [...stored].map(([name, has]) => [name, afterSteps(name, has, steps)] as const);
    this.manuscript.edit(Object.fromEntries(changes), { by: this });
  }
}

export const isFull = (error: unknown): boolean =>
  (error as Error | undefined)?.name === 'QuotaExceededError';
