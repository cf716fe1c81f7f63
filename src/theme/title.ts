import type { TitleLine } from '../model/assets.ts';
import type { Look } from '../model/look.ts';
import { type Home, readFound } from '../pictures/locate.ts';
import { letterWidths } from '../pictures/typeface.ts';

/** In ems: a title makes a block about this much wider than its number of lines. */
const PROPORTION = 2.2;

const SPACED = /(?<=\s)(?=\S)|(?<=[-–—/])(?=\p{L})/u;
/** A particle or an ending stays with its word, and a word in katakana is whole. */
const UNSPACED =
  /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]\n(?!\p{sc=Hira}|(?<=[\p{sc=Kana}ー]\n)[\p{sc=Kana}ー])\p{L}/u;

/** A line may end after a space, a dash or a slash, or between the words of a script that has no spaces. */
function wordsOf(title: string): string[] {
  const words: string[] = [];
  for (const { segment } of new Intl.Segmenter('ja', { granularity: 'word' }).segment(title)) {
    const last = words.pop() ?? '';
    words.push(...(UNSPACED.test(`${last}\n${segment}`) ? [last, segment] : [last + segment]));
  }
  return words.flatMap((word) => word.split(SPACED));
}

/** Divides a title into lines of about one width, so that a cover can size it without a script. */
export function balanceTitle(title: string, widthOf: (text: string) => number): string[] {
  const words = wordsOf(title.trim());
  const total = widthOf(title);
  const most = Math.max(1, Math.round(Math.sqrt(total / PROPORTION)));
  const widths = words.map((word) => ({ word, whole: widthOf(word), ink: widthOf(word.trim()) }));
  for (let limit = Math.max(total / most, ...widths.map(({ ink }) => ink)); ; limit *= 1.02) {
    const lines: string[] = [];
    let used = Infinity;
    for (const { word, whole, ink } of widths) {
      const fits = used + ink <= limit;
      lines.push(fits ? `${lines.pop()}${word}` : word);
      used = (fits ? used : 0) + whole;
    }
    if (lines.length <= most) return lines;
  }
}

export async function measureTitle(
  title: string,
  fonts: Look['fonts'],
  home: Home,
): Promise<TitleLine[]> {
  const file = (fonts.cover ?? fonts.display ?? fonts.body)?.faces.regular ?? '';
  const { em, letters } = await letterWidths(readFound(file, home), file, home.host);
  const widthOf = (text: string) =>
    [...text.replace(/\p{Variation_Selector}/gu, '')]
      // Another font will stand in for a missing letter, and is unlikely to be wider than an em.
      .reduce((sum, letter) => sum + (letters[letter.codePointAt(0) ?? 0] ?? em) / em, 0);
  const rounded = (text: string) => Math.max(0.1, Math.ceil(widthOf(text.trim()) * 100) / 100);
  return balanceTitle(title, widthOf).map((text) => ({
    text,
    width: rounded(text),
    widthInCapitals: rounded(text.toUpperCase()),
  }));
}
