import type { Nodes, Root, Text } from 'hast';
import { BLOCKS, isWordBlock } from '../../blocks/index.ts';
import { prose } from '../../model/props.ts';

/** Opening and closing marks, by language or by language and region. Any other's stay as typed. */
const MARKS = new Map(
  Object.entries({
    '„“': 'bg cs de et is lt sk sl',
    '„”': 'hr hu pl ro',
    '«»': 'be ca de-CH el es fr it nb nn no pt-PT ru uk',
    '»«': 'da',
    '””': 'fi sv',
    '“”': 'id ko nl pt tr zh',
    '「」': 'ja zh-TW zh-HK',
  }).flatMap(([marks, languages]) => languages.split(' ').map((tag) => [tag, marks] as const)),
);

const isEnglish = (language: string) => /^en\b/.test(language);

/** A mark before a word opens, unless it follows one or stands for a century, as in '80s. */
const OPENING =
  /(?<![\p{L}\p{N}])(?:"|'(?!\d\ds\b|s\b))(?=['"]?[\p{L}\p{N}])|(?<=^|[([—–])['"](?=[^\s,;:!?)\]]*[\p{L}\p{N}])/gu;

/** English has single quotation marks too, and feet and inches. */
function curlEnglish(text: string): string {
  return text.replace(/\S+/g, (word: string, at: number) => {
    if (!/['"]/.test(word)) return word;
    // Feet and inches stay straight, unless the mark closes a quotation.
    const quoting = (mark: string) => text.slice(0, at + 1).search(`(^|\\s)${mark}\\S`) >= 0;
    const measure = /\d(['"])(?![a-z])/i.exec(word)?.[1];
    if (measure && !quoting(measure)) return word;
    return word
      .replace(OPENING, (mark) => (mark === '"' ? '“' : '‘'))
      .replaceAll('"', '”')
      .replaceAll("'", '’');
  });
}

/** Gives text its language's quotation marks and apostrophes. The length never changes. */
export function curl(text: string, language: string): string {
  if (isEnglish(language)) return curlEnglish(text);
  const [opening, closing] = MARKS.get(language) ?? MARKS.get(language.replace(/-.*/, '')) ?? '';
  if (!opening || !closing) return text;
  // Only a pair is sure to be a quotation, and one that opens after a figure is more likely inches.
  return text
    .replace(/(?<!\d)"([^"]+)"/g, `${opening}$1${closing}`)
    .replace(/(?<=\p{L})'(?=\p{L})/gu, '’');
}

/** French keeps a narrow space inside its marks. */
const spaced = (text: string, language: string) =>
  /^fr\b/.test(language)
    ? text.replace(/«[ \u00a0\u202f]?/g, '«\u202f').replace(/[ \u00a0\u202f]?»/g, '\u202f»')
    : text;

/** A setting's words as they are printed. */
export const typeset = (text: string, language: string): string =>
  spaced(curl(text, language), language);

const verbatim = /^(code|kbd|pre|samp|script|style)$/;
const inline = /^(a|abbr|b|del|em|i|mark|s|small|span|strong|sub|sup|u)$/;

/** Curls a chapter's quotes, reading across emphasis and links so that `"*this*"` comes out right. */
export function curlQuotes(tree: Root, language: string): void {
  let run: Text[] = [];
  const flush = () => {
    const texts = run;
    run = [];
    if (!texts.some(({ value }) => /['"]/.test(value))) return;
    const curled = curl(texts.map(({ value }) => value).join(''), language);
    let at = 0;
    for (const text of texts)
      text.value = spaced(curled.slice(at, (at += text.value.length)), language);
  };

  const gather = (node: Nodes): void => {
    if (node.type === 'text') return void run.push(node);
    const name = node.type === 'element' ? node.tagName : 'name' in node ? (node.name ?? '') : '';
    if (verbatim.test(name) || !('children' in node))
      return void run.push({ type: 'text', value: 'x' });
    if (node.type === 'element') {
      for (const [prop, schema] of Object.entries(BLOCKS.get(name)?.props ?? {})) {
        const value = node.properties[prop];
        if (schema === prose && typeof value === 'string')
          node.properties[prop] = typeset(value, language);
      }
    }
    const apart = !inline.test(name) && !isWordBlock(name);
    if (apart) flush();
    node.children.forEach(gather);
    if (apart) flush();
  };
  gather(tree);
}
