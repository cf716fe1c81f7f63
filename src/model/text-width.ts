const WIDE =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303f\u30fb\u30fc\uff01-\uff60\p{Emoji_Presentation}]/gu;

/** In Latin letters, of which a Chinese, Japanese or Korean one takes the room of two. */
export const textWidth = (text: string): number => [...text.replace(WIDE, '  ')].length;
