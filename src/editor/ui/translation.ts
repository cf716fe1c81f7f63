import { direction } from '../../words/direction.ts';
import { fill } from '../../words/fill.ts';

export { fill };

/** A phrase that depends on a number, `{n}`, in the forms that its language has. */
export type Plural = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };
type Words = Record<string, string | Plural>;

/** The English of every area that has loaded. It is published as `words/en.json`, to translate. */
export const english: Record<string, Words> = {};

let translation: Record<string, Words | undefined> = {};
let language = 'en';

/** Some systems give a name that is no language tag, such as `C` or `en-US@posix`. */
const preferred = () => navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-z\d]+)*$/i.test(tag));

/** The locale for dates and numbers: the author's own, if the editor speaks its language. */
export const locale = (): string =>
  preferred().find((tag) => tag.split('-')[0] === language) ?? language;

/** Takes `words/LANGUAGE.json` for the first of the browser's languages that has one. */
export async function loadTranslation(): Promise<void> {
  for (const wanted of new Set(preferred().map((tag) => new Intl.Locale(tag).language))) {
    if (wanted === 'en') return;
    const found = await fetch(`words/${wanted}.json`)
      .then((response) => (response.ok ? (response.json() as Promise<typeof english>) : undefined))
      .catch(() => undefined);
    if (!found) continue;
    translation = found;
    document.documentElement.lang = language = wanted;
    document.dir = direction(wanted);
    return;
  }
}

/** An area's words, in the author's language. Call it in a `words.ts` that imports nothing else. */
export function defineWords<Own extends Words>(area: string, words: Own): Own {
  english[area] = words;
  return { ...words, ...translation[area] };
}

export function count(word: Plural, n: number, values: Record<string, string | number> = {}) {
  const form = word[new Intl.PluralRules(language).select(n)] ?? word.other;
  return fill(form, { n: n.toLocaleString(locale()), ...values });
}
