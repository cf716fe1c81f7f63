import { plain, wordsOf } from './plain-words.ts';

export interface Passage {
  title: string;
  /** Markup, with each match in a `mark`. */
  excerpt: string;
  anchor?: { id: string };
  locations: number[];
}

export interface Page {
  raw_url: string;
  content: string;
  meta: { title?: string };
  sub_results: Passage[];
}

/** The part of Pagefind's browser API that is used. It ships no types for it. */
interface Pagefind {
  search(query: string): Promise<{ results: { id: string; data(): Promise<Page> }[] }>;
}

const address = new URL('pagefind/pagefind.js', location.href).href;

export const loadPagefind = () => import(/* @vite-ignore */ address) as Promise<Pagefind>;

let latest: Promise<unknown> = Promise.resolve();

/** Searches take turns: Pagefind keeps one object for each page, so two at once would swap their excerpts. */
export function searchPages(query: string): Promise<Page[]> {
  const found = Promise.allSettled([latest]).then(() => pagesWith(query));
  latest = found;
  return found;
}

/**
 * The chapters that hold every word of the query, in some form or as the start of a longer one.
 * Pagefind shortens a word that it lacks until something matches, and finds “in” for “initiative”;
 * within quotation marks it doesn't.
 */
async function pagesWith(query: string): Promise<Page[]> {
  const pagefind = await loadPagefind();
  const { results } = await pagefind.search(query);
  const terms = await Promise.all(
    wordsOf(query).map(async (term) => {
      const whole = (await pagefind.search(`"${term}"`)).results;
      return { term, wholeIn: new Set(whole.map(({ id }) => id)) };
    }),
  );
  const pages = await Promise.all(
    results.map(async (result) => {
      const page = await result.data();
      const holds = ({ term, wholeIn }: (typeof terms)[number]) =>
        wholeIn.has(result.id) || beginsWord(term, page.content);
      return page.sub_results.length > 0 && terms.every(holds) ? [page] : [];
    }),
  );
  return pages.flat();
}

/** Scripts without case include those that set no spaces, where a word may begin anywhere. */
const beginsWord = (term: string, text: string) =>
  plain(text)
    .split(term)
    .slice(0, -1)
    .some((before) => !/\p{Ll}$/u.test(before.slice(-2)));
