/**
 * The reader's interface in other languages, translated by machine. A count stands apart from its
 * noun, as in “Karty: 5”, so that one phrase is right for every number.
 */
export const LANGUAGES = new Map<string, () => Promise<{ default: Record<string, string> }>>([
  ['de', () => import('./de.ts')],
  ['es', () => import('./es.ts')],
  ['fr', () => import('./fr.ts')],
  ['it', () => import('./it.ts')],
  ['ja', () => import('./ja.ts')],
  ['pl', () => import('./pl.ts')],
  ['pt', () => import('./pt.ts')],
]);

/** Nothing, for a language that has no translation. */
export const wordsIn = async (language: string): Promise<Record<string, string> | undefined> =>
  (await LANGUAGES.get(language.replace(/-.*/, ''))?.())?.default;
