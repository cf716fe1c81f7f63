import { fill } from '../words/fill.ts';
import type { scriptWords } from '../words/site.ts';
import { pageData } from './dom.ts';
import type { StorageProblem } from './storage.ts';

type Words = typeof scriptWords;

const words = pageData('rollfold-words') as Words;

/** An interface word in the book's language. */
export const say = (name: keyof Words, values?: Record<string, string | number>): string =>
  fill(words[name], values);

export const storageMessage = (problem: StorageProblem): string =>
  ({
    blocked: words.storageBlocked,
    full: words.storageFull,
    unreadable: words.storageUnreadable,
    newer: words.storageNewer,
  })[problem];
