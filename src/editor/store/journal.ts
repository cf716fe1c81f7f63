import { isTextStep, type Step, type TextStep } from './steps.ts';

/*
 * The database takes a moment to write, in which a tab may close or crash. Local storage takes none,
 * so steps wait there until the database has them, and whoever next opens the book finishes the job.
 */

const prefixOf = (book: string) => `rollfold-editor:1:journal:${book}:`;

/** Replaces a tab's waiting steps. False unless all of them would now outlast the tab. */
export function writeJournal(book: string, tab: string, steps: Step[]): boolean {
  const ofText = steps.filter(isTextStep);
  try {
    if (ofText.length > 0) localStorage.setItem(prefixOf(book) + tab, JSON.stringify(ofText));
    else localStorage.removeItem(prefixOf(book) + tab);
    return ofText.length === steps.length;
  } catch {
    return steps.length === 0;
  }
}

export interface Journal {
  tab: string;
  steps: TextStep[];
  /** Removes it, unless its tab is alive and has written more. */
  clear(): void;
}

export function journalsOf(book: string): Journal[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(prefixOf(book)))
      .map(([key, text]) => ({
        tab: key.slice(prefixOf(book).length),
        steps: JSON.parse(text) as TextStep[],
        clear: () => localStorage.getItem(key) === text && localStorage.removeItem(key),
      }));
  } catch {
    // Local storage is turned off, so nothing was written there.
    return [];
  }
}
