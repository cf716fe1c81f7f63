import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { isHeading } from '../../model/elements.ts';
import { isWords, readRows, wordsIn } from './elements.ts';

const text = (value: string): ElementContent => ({ type: 'text', value });

/** Sets paragraphs, lists and small tables as one line. `rest` is what can't be, such as a roller. */
export function runIn(content: ElementContent[]): { words: ElementContent[]; rest: Element[] } {
  const phrases: ElementContent[][] = [[]];
  const rest: Element[] = [];
  const take = (node: ElementContent): void => {
    if (node.type !== 'element') {
      phrases.at(-1)?.push(node);
    } else if (/^(p|ul|ol|li|dl|dt|dd|br|hr)$/.test(node.tagName)) {
      phrases.push([]);
      node.children.forEach(take);
      phrases.push([]);
    } else if (/^table$/.test(node.tagName)) {
      phrases.push(...tablePhrases(node), []);
    } else if (isHeading(node)) {
      phrases.push([h('b', { id: node.properties.id }, node.children)], []);
    } else if (!isWords(node)) {
      rest.push(node);
    } else {
      phrases.at(-1)?.push(node);
    }
  };
  content.forEach(take);

  const kept = phrases.filter((phrase) =>
    phrase.some((node) => node.type === 'element' || wordsIn([node])),
  );
  const words = kept.flatMap((phrase, index) => {
    if (index === kept.length - 1) return phrase;
    return [...phrase, text(/[.,;:!?]$/.test(wordsIn(phrase)) ? ' ' : '\u00a0· ')];
  });
  return { words, rest };
}

/** One row under its heads reads “STR 10 · DEX 12”; any other table, a row at a time. */
function tablePhrases(table: Element): ElementContent[][] {
  const { heads, rows } = readRows([table]);
  const [only, ...more] = rows;
  if (only && more.length === 0 && heads.length === only.cells.length) {
    return only.cells.map((cell, index) => [
      h('b', heads[index]?.children),
      text('\u00a0'),
      ...cell.children,
    ]);
  }
  return [heads, ...rows.map(({ cells }) => cells)].map((cells) =>
    cells.flatMap(({ children }, index) => (index > 0 ? [text(' '), ...children] : children)),
  );
}
