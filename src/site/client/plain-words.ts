/** Accents, the vowel points of Hebrew and Arabic, soft hyphens and apostrophes. */
const UNTYPED = /(?=\p{M})[\u0300-\u06ff]|[\u00ad'’]/gu;

/** Without case or the marks that a reader mid-game won't type. */
export const plain = (text: string): string =>
  (/^\w*$/.test(text)
    ? text
    : text.normalize('NFKD').replace(UNTYPED, '').normalize()
  ).toLowerCase();
