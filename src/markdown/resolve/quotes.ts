import type { Nodes, Root, Text } from 'hast';
import { BLOCKS, isWordBlock } from '../../blocks/index.ts';
import { prose } from '../../model/props.ts';

/** Other languages have quotation marks of their own. */
export const curlsQuotes = (language: string): boolean => /^en\b/.test(language);

/** A mark before a word opens, unless it follows one or stands for a century, as in '80s. */
const OPENING =
  /(?<![\p{L}\p{N}])(?:"|'(?!\d\ds\b|s\b))(?=['"]?[\p{L}\p{N}])|(?<=^|[([—–])['"](?=[^\s,;:!?)\]]*[\p{L}\p{N}])/gu;

/** Curls the quotation marks in English text. The length never changes. */
export function curl(text: string): string {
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

/** A setting's words as they are printed. */
export const typeset = (text: string, language: string): string =>
  curlsQuotes(language) ? curl(text) : text;

const verbatim = /^(code|kbd|pre|samp|script|style)$/;
const inline = /^(a|abbr|b|del|em|i|mark|s|small|span|strong|sub|sup|u)$/;

/** Curls a chapter's quotes, reading across emphasis and links so that `"*this*"` comes out right. */
export function curlQuotes(tree: Root): void {
  let run: Text[] = [];
  const flush = () => {
    const texts = run;
    run = [];
    if (!texts.some(({ value }) => /['"]/.test(value))) return;
    const curled = curl(texts.map(({ value }) => value).join(''));
    let at = 0;
    for (const text of texts) text.value = curled.slice(at, (at += text.value.length));
  };

  const gather = (node: Nodes): void => {
    if (node.type === 'text') return void run.push(node);
    const name = node.type === 'element' ? node.tagName : 'name' in node ? (node.name ?? '') : '';
    if (verbatim.test(name) || !('children' in node))
      return void run.push({ type: 'text', value: 'x' });
    if (node.type === 'element') {
      for (const [prop, schema] of Object.entries(BLOCKS.get(name)?.props ?? {})) {
        const value = node.properties[prop];
        if (schema === prose && typeof value === 'string') node.properties[prop] = curl(value);
      }
    }
    const apart = !inline.test(name) && !isWordBlock(name);
    if (apart) flush();
    node.children.forEach(gather);
    if (apart) flush();
  };
  gather(tree);
}
