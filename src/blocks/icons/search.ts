import { distance } from 'fastest-levenshtein';
import { iconName } from './glyph.ts';

/** How well a word of a name answers a word that was typed: 0 is best, and nothing is no match. */
function fit(typed: string, word: string): number | undefined {
  if (word === typed) return 0;
  if (`${word}s` === typed || word.startsWith(typed)) return 1;
  if (typed.length > 2 && word.includes(typed)) return 2;
  const slips = distance(typed, word);
  const isSwapped = slips === 2 && [...typed].sort().join() === [...word].sort().join();
  return isSwapped || slips <= Math.floor((typed.length + 1) / 4)
    ? 3 + (isSwapped ? 0.5 : slips)
    : undefined;
}

/** The names that hold every word of `query`, best first. Failing any, those that come near. */
export function searchIcons(query: string, names: string[]): string[] {
  const wanted = iconName(query).slice(0, 80).split('-').filter(Boolean);
  if (wanted.length === 0) return names;
  const scored = names.map((name) => {
    const words = name.split('-');
    // As in `spellbook` for `spell-book`.
    if (words.length > 1 && wanted.includes(words.join(''))) words.push(words.join(''));
    const fits = wanted.map((typed) => Math.min(...words.map((word) => fit(typed, word) ?? 20)));
    return { name, fits, score: fits.reduce((sum, each) => sum + each) + words.length / 10 };
  });
  const exact = scored.filter(({ fits }) => fits.every((each) => each < 3));
  const found =
    exact.length > 0 ? exact : scored.filter(({ fits }) => fits.some((each) => each < 20));
  return found.sort((a, b) => a.score - b.score).map(({ name }) => name);
}
