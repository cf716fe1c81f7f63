import MiniSearch, { type Query, type SearchResult } from 'minisearch';
import { stemmer } from 'stemmer';
import type { SearchedChapter, SearchedSection } from '../../search-format.ts';
import { type Phrase, placesOf, termsOf, wordsAt, wordsOf } from './words.ts';

export interface Found {
  chapter: SearchedChapter;
  section: SearchedSection;
  /** For each term of the query, the forms in which the section has it. */
  forms: Phrase[][];
  /** The query's terms as they were typed. */
  typed: Phrase[];
}

/** Shorter words are within one letter of too many others. */
const SHORTEST_MISSPELT = 4;

/** Indexes a book, and gives the function that finds its sections, the best first. */
export async function indexSections(
  chapters: SearchedChapter[],
  language: string,
): Promise<(query: string) => Found[]> {
  const entries = chapters.flatMap((chapter) =>
    chapter.sections.map((section) => ({ chapter, section })),
  );
  const vocabulary = new Set<string>();
  const index = new MiniSearch({
    fields: ['title', 'chapter', 'text'],
    tokenize: wordsOf,
    processTerm: (word) => (vocabulary.add(word), word),
    searchOptions: { processTerm: (word) => word, boost: { title: 4 } },
  });
  await index.addAllAsync(
    entries.map(({ chapter, section: { title, lines } }, id) => ({
      id,
      title,
      chapter: `${chapter.title} ${chapter.slug}`,
      text: lines.join('\n'),
    })),
    { chunkSize: 200 },
  );
  const stem = language.startsWith('en') ? stemmer : (word: string) => word;
  const families = Map.groupBy(vocabulary, (word) => stem(word));

  /** A word in any form, or the start of one. Only a word that the book lacks is taken for misspelt. */
  function loosely(word: string): Query {
    const family = families.get(stem(word)) ?? [];
    const isNumber = /\d/.test(word);
    const misspelt = family.length === 0 && word.length >= SHORTEST_MISSPELT && !isNumber;
    return {
      combineWith: 'OR',
      queries: [
        { queries: [word], prefix: !isNumber, fuzzy: misspelt && 0.2 },
        { queries: family.filter((form) => form !== word), boostTerm: () => 0.4 },
      ],
    };
  }

  return (query) => {
    const terms = termsOf(query).map(({ phrase, exact }) => {
      const asked = exact
        ? { combineWith: 'AND' as const, queries: phrase }
        : loosely(phrase.join(''));
      return {
        phrase,
        exact,
        results: new Map<unknown, SearchResult>(
          index.search(asked).map((result) => [result.id, result]),
        ),
      };
    });
    const typed = terms.map(({ phrase }) => phrase);

    const found = entries.flatMap((entry, id) => {
      const hits = terms.flatMap(({ phrase, exact, results }) => {
        const result = results.get(id);
        if (!result) return [];
        const { title, lines } = entry.section;
        if (exact && ![title, ...lines].some((line) => holds(line, [phrase]))) return [];
        return { result, forms: exact ? [phrase] : result.terms.map((word) => [word]) };
      });
      // A chapter's title narrows a search, but doesn't make every section of it a result.
      const fields = hits.flatMap(({ result }) => Object.values(result.match).flat());
      if (hits.length < terms.length || fields.every((field) => field === 'chapter')) return [];
      const forms = hits.map((hit) => hit.forms);
      const score = hits.reduce((sum, { result }) => sum + result.score, 0);
      // A chapter with a fanciful title often has a plain address.
      const names = [entry.section.title, entry.section.id || entry.chapter.slug];
      const apt = Math.max(...names.map((name) => aptness(name, forms)));
      return { ...entry, forms, typed, score, aptness: apt };
    });
    return found.sort((a, b) => b.aptness - a.aptness || b.score - a.score);
  };
}

const holds = (text: string, phrases: Phrase[]) => placesOf(phrases, wordsAt(text)).length > 0;

/** A referee who types “morale” wants the section of that name before any that mentions it. */
function aptness(title: string, forms: Phrase[][]): number {
  const words = wordsAt(title);
  const named = forms.filter((phrases) => placesOf(phrases, words).length > 0).length;
  const isWhole = named > 0 && placesOf(forms.flat(), words).length === words.length;
  return named * 2 + Number(isWhole);
}
