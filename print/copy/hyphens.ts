import type { Element, ElementContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import createHyphenator from 'hyphen';
import { BLOCKS } from '../../src/blocks/index.ts';
import { memoize } from '../../src/memoize.ts';
import type { Assets } from '../../src/model/assets.ts';
import { classesOf } from '../../src/model/elements.ts';

type Hyphenator = (word: string) => string;

const SHY = '\u00ad';
const UNBROKEN = /^(h\d|th|caption|code|kbd|samp|pre|style|svg|math|textarea|select)$/;
const UNBROKEN_CLASSES = [...BLOCKS.values()].flatMap((block) => block.unhyphenated ?? []);
/** In characters. A shorter cell keeps its words whole, or its column would be squeezed. */
const PROSE_CELL = 60;
/** But one word as long as this would widen its whole column. */
const WIDE_WORD = /\p{L}{15}/u;
const LONG_NAME = 9;
/** A word between spaces and punctuation: no part of a URL, a compound or `3d6`. */
const WORD = /(?<=^|[\s(“‘"'—–«„’])[\p{L}\p{M}]{6,40}(?=[)”’"'»“.,;:!?…]*(?:$|[\s—–]))/gu;
const IN_ADDRESS = /(?<=[^\s/])(?=[/._?#&]\w)(?<=(?::\/\/|www\.)\S{4,200})/;

type Patterns = Assets['hyphenation'];

const hyphenators = new Map<string, Hyphenator | undefined>();

/**
 * Puts soft hyphens in running text, since headless Chromium has no dictionaries for
 * `hyphens: auto`. Text in a language without patterns is marked, to be set ragged.
 */
export function hyphenate(element: Element, inherited: string, patterns: Patterns): void {
  const { tagName, properties } = element;
  const classes = classesOf(element);
  if (UNBROKEN.test(tagName) || UNBROKEN_CLASSES.some((name) => classes.includes(name))) return;
  const isLabel = tagName === 'td' && toString(element).length < PROSE_CELL;
  if (isLabel && !WIDE_WORD.test(toString(element))) return;

  const language = String(properties.lang ?? inherited).toLowerCase();
  if (!hyphenators.has(language)) hyphenators.set(language, load(language, patterns));
  const hyphenator = hyphenators.get(language);
  if (!hyphenator && (properties.lang || properties.dataChapter)) properties.dataRagged = '';
  // A paragraph's last line is never the tail of a word.
  const last = !isLabel && /^(p|li|td|dd)$/.test(tagName) ? element.children.at(-1) : undefined;
  element.children = element.children.flatMap((child) => {
    if (child.type === 'element') hyphenate(child, language, patterns);
    if (child.type !== 'text') return child;
    const lastWord = child === last ? child.value.trimEnd().lastIndexOf(' ') : Infinity;
    const divide = (word: string, at: number) =>
      at > lastWord ? word : (hyphenator?.(word) ?? word);
    return breakAddresses(child.value.replace(WORD, divide));
  });
}

/** Lets a line end within a web address, where a hyphen would mislead. */
function breakAddresses(text: string): ElementContent[] {
  const parts = text.includes('/') ? text.split(IN_ADDRESS) : [text];
  return parts.flatMap((value, index) => [
    ...(index > 0 ? [h('wbr')] : []),
    { type: 'text', value },
  ]);
}

/** The patterns that may suit a language, best first. Those named `en` are American, and `sr` Cyrillic. */
function patternNames(language: string): string[] {
  const [base = '', ...rest] = language.split('-');
  const region = rest.find((part) => /^([a-z]{2}|\d{3})$/.test(part));
  if (base === 'en') return [region && !/^(us|ca|ph|pr)$/.test(region) ? 'en-gb' : 'en-us'];
  if (!/^(sr|sh|bs|cnr)$/.test(base)) return [language, base];
  const latin =
    rest.includes('latn') || (!rest.includes('cyrl') && (base !== 'sr' || region === 'me'));
  return [latin ? 'sh-latn' : 'sr-cyrl'];
}

function load(language: string, patterns: Patterns): Hyphenator | undefined {
  const [base = ''] = language.split('-');
  const found = patternNames(language)
    .values()
    .filter((tag) => /^[a-z]{2,3}(-[a-z\d]+)*$/.test(tag))
    .map((tag) => patterns(tag))
    .find(Boolean);
  if (!found) return undefined;
  const hyphenateSync = createHyphenator(found);

  return memoize((word) => {
    // A capital may mark a name, so only long words with one are divided. German gives one to every noun.
    const plain = base === 'de' || word.length >= LONG_NAME ? word.slice(1) : word;
    if (plain !== plain.toLowerCase()) return word;
    // Carry over three letters at least.
    return hyphenateSync(word).replace(new RegExp(`${SHY}(?=.{1,2}$)`, 'gu'), '');
  });
}
