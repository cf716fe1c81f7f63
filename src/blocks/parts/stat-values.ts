import type { Element, ElementContent, Parents, Root } from 'hast';
import { isNamed } from '../../model/elements.ts';
import { eachElementWithin } from '../../model/walk.ts';
import { findAll, isWords, readRows, wordsIn } from './elements.ts';
import { isWithinCode } from './passage.ts';

/** In characters. Longer words after a label are a rule or a description. */
const LONGEST_VALUE = 32;
const LONGEST_LABEL = 20;

const isLabel = (node: ElementContent | undefined): boolean =>
  isNamed(node, /^(strong|b)$/) && wordsIn([node]).length <= LONGEST_LABEL;

/** The space in `HP 4` or `4 HP`, where those words are a whole item of a line. */
const PLAIN_PAIR =
  /(?<=(?:^|[,;·|] )\p{Lu}\p{L}*:?) (?=[-+−]?\d|d\d|$)|(?<=(?:^|[,;·|] )[-+−]?\d+) (?=\p{Lu}\p{L}*(?:[,;.]| [·|(]|$))/gmu;

/** Joins each label to its value with a space that no line breaks at. */
export function tieValues(nodes: ElementContent[]): ElementContent[] {
  return nodes.map((node, index) => {
    if (node.type === 'element') {
      if (!/^(p|li|ul|ol|div|span|strong|b|em|i)$/.test(node.tagName)) return node;
      const children = tieValues(node.children);
      const [only] = children;
      // “Hit Points” stays whole too.
      if (isLabel(node) && only?.type === 'text')
        children[0] = { ...only, value: only.value.replaceAll(' ', '\u00a0') };
      return { ...node, children };
    }
    if (node.type !== 'text') return node;
    const value = isLabel(nodes[index - 1])
      ? node.value.replace(/^(:?) (?![·|])/, '$1\u00a0')
      : node.value;
    return { ...node, value: value.replace(PLAIN_PAIR, '\u00a0') };
  });
}

const tidy = (words: string) => words.replace(/^[\s:]+|[\s,;:.·|]+$/g, '');

/** The items of a line such as `HP 6, Attack club d6`, each a label and words with a figure in them. */
function plainPairs(line: Element): [string, string][] {
  if (findAll([line], /^(strong|b|Secret)$/).length > 0) return [];
  const items = wordsIn([line]).split(/[,;·|]\s/);
  const pairs = items.flatMap((item): [string, string][] => {
    const [, label, value] = /^(\p{Lu}\p{L}*):?\s(.*\d.*)$/u.exec(item.trim()) ?? [];
    return label && value ? [[label, tidy(value)]] : [];
  });
  return pairs.length > 1 && pairs.length === items.length ? pairs : [];
}

/** A stat block's short values by their labels: bold ones, those of a plain stat line, and the heads of a table of one row. */
function valuesOf(block: Element): Map<string, string> {
  const pairs: [string, string][] = [];
  const read = (nodes: ElementContent[]) => {
    let open: [string, ElementContent[]] | undefined;
    const runs: [string, ElementContent[]][] = [];
    for (const node of nodes) {
      if (isNamed(node, /^p$/)) pairs.push(...plainPairs(node));
      if (node.type !== 'element') open?.[1].push(node);
      else if (isLabel(node)) runs.push((open = [wordsIn([node]), []]));
      else if (node.tagName === 'table') {
        const { heads, rows } = readRows([node]);
        const cells = rows.length === 1 ? (rows[0]?.cells ?? []) : [];
        cells.forEach((cell, at) => runs.push([wordsIn(heads.slice(at, at + 1)), [cell]]));
      } else if (/^(p|ul|ol|li|div|Columns|Keep)$/.test(node.tagName)) read(node.children);
      else if (!isWords(node) || node.tagName === 'br') open = undefined;
      // The list is read aloud at the table, where a secret would have no label.
      else if (findAll([node], /^Secret$/).length === 0) open?.[1].push(node);
    }
    pairs.push(
      ...runs.map(([label, value]): [string, string] => [tidy(label), tidy(wordsIn(value))]),
    );
  };
  read(block.children);
  const short = pairs.filter(([label, value]) => label && value && value.length <= LONGEST_VALUE);
  return new Map(
    short.filter(([label], at) => short.findIndex(([first]) => first === label) === at),
  );
}

export interface Entry {
  id: string;
  name: string;
  values: Map<string, string>;
  ancestors: Parents[];
}

/** A chapter's named stat blocks. One that is only repeated there has no id. */
export function statBlocksIn(tree: Root): Entry[] {
  const entries: Entry[] = [];
  eachElementWithin(tree, (node, ancestors) => {
    const { id, name } = node.properties;
    if (node.tagName !== 'StatBlock' || !id || !name || isWithinCode(ancestors)) return;
    entries.push({
      id: String(id),
      name: String(name),
      values: valuesOf(node),
      ancestors: [...ancestors],
    });
  });
  return entries;
}
