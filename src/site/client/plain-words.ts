/** Without case, accents or apostrophes, which a reader mid-game won't type. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: 'word' });

/** Each word of a text, plain, with the offsets between which it stands. */
export const wordsAt = (text: string): { word: string; start: number; end: number }[] =>
  [...segmenter.segment(text)]
    .filter(({ segment }) => /[\p{L}\p{N}]/u.test(segment))
    .map(({ segment, index }) => ({
      word: plain(segment),
      start: index,
      end: index + segment.length,
    }));

export const wordsOf = (text: string): string[] => wordsAt(text).map(({ word }) => word);
