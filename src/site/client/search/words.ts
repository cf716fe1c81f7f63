import { plain } from '../plain-words.ts';

/** Scripts that set no spaces. Each of their letters counts as a word, and a run of them as a phrase. */
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTERS = String.raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}\u00ad])+`;
const SPACED_WORD = `${LETTERS}(?:['’]${LETTERS})*`;

const WORD = new RegExp(String.raw`${UNSPACED}\p{M}*|${SPACED_WORD}`, 'gu');
const TERM = new RegExp(String.raw`["“„”]([^"“„”]+)["“„”]|(${UNSPACED}+)|${SPACED_WORD}`, 'gu');

export interface Word {
  word: string;
  start: number;
  end: number;
}

/** Words that must stand together, in order. It may be a single one. */
export type Phrase = string[];

/** Each word of a text, plain, with the offsets between which it stands. */
export const wordsAt = (text: string): Word[] =>
  Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    word: plain(word),
    start: index,
    end: index + word.length,
  }));

export const wordsOf = (text: string): string[] => text.match(WORD)?.map(plain) ?? [];

/** What a query asks for. Only a word outside quotation marks may be found in another form. */
export const termsOf = (query: string): { phrase: Phrase; exact: boolean }[] =>
  Array.from(query.matchAll(TERM), ([term, quoted, unspaced]) => ({
    phrase: wordsOf(term),
    exact: Boolean(quoted ?? unspaced),
  })).filter(({ phrase }) => phrase.length > 0);

/** The places, among `words`, of every word that is part of one of the phrases. */
export function placesOf(phrases: Phrase[], words: { word: string }[]): number[] {
  const places = new Set<number>();
  for (const at of words.keys()) {
    for (const phrase of phrases) {
      if (phrase.every((word, step) => words[at + step]?.word === word)) {
        for (const step of phrase.keys()) places.add(at + step);
      }
    }
  }
  return [...places];
}

const NEIGHBOURS = [-3, -2, -1, 0, 1, 2, 3];

/** A word with those on either side, which tell it from the same word elsewhere. */
export const around = (at: number, words: { word: string }[]): string[] =>
  NEIGHBOURS.map((step) => words[at + step]?.word ?? '');
