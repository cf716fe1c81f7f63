import { writeMatch } from './match.ts';
import type { Found } from './sections.ts';
import { around, placesOf, wordsAt } from './words.ts';

const WORDS_BEFORE = 8;
const WORDS_SHOWN = 30;

export interface Excerpt {
  runs: { text: string; marked: boolean }[];
  /** Leads to the excerpt's first match, or to the heading where that is what matched. */
  fragment: string;
}

/** Quotes the row or paragraph that answers best: most of the terms, then as typed, then the shortest. */
export function excerptOf({ section, forms, typed }: Found): Excerpt {
  const phrases = forms.flat();
  const lines = [section.title, ...section.lines].map((text) => {
    const words = wordsAt(text);
    const terms = forms.filter((each) => placesOf(each, words).length > 0).length;
    return { text, words, terms, asTyped: Number(placesOf(typed, words).length > 0) };
  });
  const [heading] = lines;
  const [best] = lines.toSorted(
    (a, b) =>
      b.terms - a.terms ||
      Number(b === heading) - Number(a === heading) ||
      b.asTyped - a.asTyped ||
      a.words.length - b.words.length,
  );
  if (!best) return { runs: [], fragment: '' };

  const earlier = lines.slice(0, lines.indexOf(best)).flatMap(({ words }) => words).length;
  const first = placesOf(phrases, best.words)[0] ?? 0;
  const near = around(
    earlier + first,
    lines.flatMap(({ words }) => words),
  );
  const fragment = writeMatch({ section: section.id, phrases, near });

  const { text, words } =
    best === heading
      ? { text: section.lines.join(' '), words: wordsAt(section.lines.join(' ')) }
      : best;
  const from =
    best === heading || words.length <= WORDS_SHOWN ? 0 : Math.max(0, first - WORDS_BEFORE);
  const shown = words.slice(from, from + WORDS_SHOWN);
  const isCut = from + WORDS_SHOWN < words.length;

  const runs = [{ text: from > 0 ? '… ' : '', marked: false }];
  let done = from > 0 ? shown[0]?.start : 0;
  const marked = new Set(placesOf(phrases, shown));
  for (const { start, end } of shown.filter((_, at) => marked.has(at))) {
    runs.push(
      { text: text.slice(done, start), marked: false },
      { text: text.slice(start, end), marked: true },
    );
    done = end;
  }
  runs.push({
    text: isCut ? `${text.slice(done, shown.at(-1)?.end)} …` : text.slice(done),
    marked: false,
  });
  return { runs, fragment };
}
