import { agreeing, counted, hasArticle, LAST_ARTICLE, looksNamed } from './english.ts';
import type { RolledPart, TableRoll } from './model.ts';

/** A stretch of a result as it is read out. */
export interface Phrase {
  /** Its own words. Empty where it has `phrases`. */
  text: string;
  /** Absent for what joins one result to the next. */
  rolled?: RolledPart;
  /** Set where a roll took the place of the words: what it gave. */
  phrases?: Phrase[];
}

export const textOf = ({ text, phrases }: Phrase): string => phrases?.map(textOf).join('') ?? text;

/** The number that a roll begins with, if it does. */
export function numberIn(rolled: RolledPart): number | undefined {
  const said = textOf(phraseOf(rolled, true))
    .replace(/^[\s:]+/, '')
    .replace(/[−–]/, '-');
  return /^[-+]?\d/.test(said) ? parseInt(said) : undefined;
}

const leavesOf = (phrase: Phrase): Phrase[] =>
  phrase.phrases?.flatMap(leavesOf) ?? (phrase.text ? [phrase] : []);

/** A cell's parts, with those that are rolled in place fitted into the words round them. */
export function phrasesOf(parts: RolledPart[]): Phrase[] {
  const phrases = fitted(parts, false);
  // Only the whole knows where its sentences begin.
  let before = '';
  for (const phrase of phrases) {
    const [first] = leavesOf(phrase);
    const opens = before
      ? SENTENCE_END.test(before)
      : parts.filter(({ part }) => part.text).length > 1;
    if (first && phrase.phrases && opens) first.text = recased(first.text, 'toUpperCase');
    before = (before + textOf(phrase)).slice(-20);
  }
  return phrases;
}

const SENTENCE_END =
  /(?:(?:^|\n)\s*(?:• )?|(?<!\b(?:Mr|Mrs|Dr|St|e\.g|i\.e)|\.)[.!?]["'”’)]*\s+)["'“‘(]*$|[,:]\s["“]$/;

const recased = (text: string, change: 'toUpperCase' | 'toLowerCase') =>
  text.replace(/^(["'“‘(]*)(\p{L})/u, (_, mark: string, letter: string) => mark + letter[change]());

/** `within`: the cell is itself part of a sentence, where notation would be in the way. */
function fitted(parts: RolledPart[], within: boolean): Phrase[] {
  // In a sentence, a row that only sends the reader on gives way to what it leads to.
  const [first, ...rest] = parts;
  const onlyLeadsOn =
    within &&
    first?.results &&
    ((first.part.type === 'again' && first.part.ignoreThis) ||
      rest.every(({ part }) => !/[\p{L}\d]/u.test(part.text)));
  if (onlyLeadsOn) return joined(first.results ?? []);

  const phrases = parts.map((rolled) => phraseOf(rolled, within));
  phrases.forEach((phrase, index) => {
    if (phrase.phrases) fit(phrase, phrases.slice(0, index), phrases.slice(index + 1));
  });
  return phrases;
}

function phraseOf(rolled: RolledPart, within: boolean): Phrase {
  const { part, roll, results } = rolled;
  const inPlace = 'inPlace' in part;
  if (results && inPlace) return { text: '', rolled, phrases: joined(results) };
  if (results?.length) {
    return { text: `${part.text} [${results.map(({ text }) => text).join('; ')}]`, rolled };
  }
  if (!roll || !part.text) return { text: part.text, rolled };
  // A chance reads best as “2 in 6 (no)”, and a quantity as “3 (1d4) rats”.
  if (!/\d/.test(roll.text)) return { text: `${part.text} (${roll.text})`, rolled };
  return inPlace || within
    ? { text: '', rolled, phrases: [{ text: roll.text }] }
    : { text: `${roll.text} (${part.text})`, rolled };
}

/** Several results as a list. Columns that were rolled apart, as a name's are, follow on. */
function joined(results: TableRoll[]): Phrase[] {
  return results.flatMap(({ cells, text, row }, index) => {
    const follows = (cells[0]?.column ?? 0) > (results[index - 1]?.cells[0]?.column ?? Infinity);
    const said = cells
      .filter(({ parts }) => parts.some(({ part }) => part.text))
      .flatMap(({ parts }, place) => [{ text: place > 0 ? ', ' : '' }, ...fitted(parts, true)]);
    const joint = index === 0 ? '' : follows ? ' ' : text.includes('\n') ? '\n' : ', ';
    return [{ text: joint }, ...(row === null ? [{ text: `[${text}]` }] : said)];
  });
}

/** Mends the seams on either side of a roll: its capital, its full stop, its plural and its article. */
function fit(phrase: Phrase, before: Phrase[], after: Phrase[]): void {
  const part = phrase.rolled?.part;
  const leaves = leavesOf(phrase);
  const [first, last] = [leaves[0], leaves.at(-1)];
  if (!part || !first || !last) return;
  const previous = before.flatMap(leavesOf).at(-1);
  const words = textOf(phrase);

  const glued = before.at(-1)?.phrases && /\p{L}$/u.test(previous?.text ?? '');
  const midSentence = previous && !SENTENCE_END.test(previous.text);
  const isCommon = hasArticle(words)
    ? midSentence && ('lower' in part || /^An? \p{Ll}/u.test(words))
    : 'lower' in part && !looksNamed(words) && !('proper' in (first.rolled?.part ?? {}));
  if (glued || isCommon) first.text = recased(first.text, 'toLowerCase');

  const next = after.map((later) => later.rolled?.part.text).join('');
  if (/^(?:[.,;:!?)]| \p{Ll})/u.test(next)) last.text = last.text.replace(/(?<!\.)\.$/, '');

  const [following] = after;
  if (following && !following.phrases && phrase.rolled?.roll && /^\d+$/.test(words))
    following.text = counted(following.text, Number(words));

  if (!previous || !('article' in part)) return;
  // “A” and “an old key” need only the one article.
  const [, written] = LAST_ARTICLE.exec(previous.text) ?? [];
  if (hasArticle(words)) {
    previous.text = previous.text.replace(LAST_ARTICLE, (_, __, gap: string) => gap.trimStart());
    first.text = recased(first.text, written === 'A' ? 'toUpperCase' : 'toLowerCase');
  } else previous.text = agreeing(previous.text, words);
}
