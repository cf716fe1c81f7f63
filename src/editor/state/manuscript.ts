import { batch, computed, signal } from '@preact/signals';
import type { Message } from '../../model/book.ts';
import { chapterExtension } from '../../model/chapter-paths.ts';
import type { Loaded } from '../pipeline/outline.ts';
import { type Changes, type Files, isSame, withChanges } from './files.ts';

/** Lines and columns count from 1, as a message's do. */
export interface Place {
  file: string;
  line: number;
  column?: number | undefined;
}

export interface EditOptions {
  /** Lets a listener know its own edits. */
  by?: unknown;
  /** For a sweeping edit, such as "Replace all": the book is first kept as an earlier version. */
  label?: string;
}

export interface Change extends EditOptions {
  changes: Changes;
  before: Files;
}

/** The open book. Every pane reads these signals, and changes the book through `edit` alone. */
export class Manuscript {
  /** Its id on the shelf. */
  readonly id: string;
  /** Of the folder that it came from. A book that states no title takes it from this. */
  readonly folderName: string;
  readonly #files = signal<Files>(new Map());
  readonly #changeListeners = new Set<(change: Change) => void>();
  readonly #jumpListeners = new Set<(place: Place) => void>();

  readonly files = computed(() => this.#files.value);
  /** The file being written, and the cursor in it. The text pane keeps it up to date. */
  readonly cursor = signal<Place>({ file: '', line: 1 });
  readonly file = computed(() => this.cursor.value.file);
  /** Whether the preview shows the players' copy. */
  readonly players = signal(false);

  /** The last answer from the pipeline, which follows the files after a short pause. */
  readonly loaded = signal<Loaded | undefined>(undefined);
  /** The referee's copy, as it last loaded. */
  readonly book = computed(() => this.loaded.value?.book);
  /** What the preview found in the pictures and on the pages, as they were last set. */
  readonly pageMessages = signal<Message[]>([]);
  readonly messages = computed(() => [
    ...(this.loaded.value?.messages ?? []),
    ...this.pageMessages.value,
  ]);

  constructor(id: string, files: Files, folderName = 'book') {
    this.id = id;
    this.folderName = folderName;
    this.#files.value = files;
    this.#keepCursorInBook();
  }

  /** Nothing, if the file is missing or is not text. */
  text(name: string): string | undefined {
    const content = this.files.value.get(name);
    return typeof content === 'string' ? content : undefined;
  }

  /** Changes any number of files as one step, which is saved at once. */
  edit(wanted: Changes, options: EditOptions = {}): void {
    const before = this.#files.peek();
    const entries = Object.entries(wanted).filter(([name, to]) => !isSame(before.get(name), to));
    if (entries.length === 0) return;
    const changes = Object.fromEntries(entries);
    batch(() => {
      this.#files.value = withChanges(before, changes);
      this.#keepCursorInBook();
      for (const listener of this.#changeListeners) listener({ ...options, changes, before });
    });
  }

  /** Hears of every edit, from this tab, another tab or the disk. Returns a way to stop. */
  onChange(listener: (change: Change) => void): () => void {
    this.#changeListeners.add(listener);
    return () => void this.#changeListeners.delete(listener);
  }

  /** Brings the text into view, with the cursor at a place. */
  goTo(place: Place): void {
    if (!this.#files.peek().has(place.file)) return;
    this.cursor.value = place;
    for (const listener of this.#jumpListeners) listener(place);
  }

  onGoTo(listener: (place: Place) => void): () => void {
    this.#jumpListeners.add(listener);
    return () => void this.#jumpListeners.delete(listener);
  }

  #keepCursorInBook(): void {
    const files = this.#files.peek();
    if (files.has(this.cursor.peek().file)) return;
    const listed = this.book.peek()?.chapters.map(({ file }) => file) ?? [];
    const names = [...listed, ...[...files.keys()].sort()];
    const file = names.find((name) => files.has(name) && chapterExtension.test(name));
    this.cursor.value = { file: file ?? '', line: 1 };
  }
}

/** What every pane is given. A pane is made anew when another book opens. */
export interface PaneProps {
  manuscript: Manuscript;
}
