import type { Element } from 'hast';
import { gridOf, isBlank, type Grid, type GridCell } from './grid.ts';
import { lowest, readKeys, single } from '../dice/keys.ts';
import type { Entry, Lookup } from './lookup.ts';
import type { Candidate } from '../candidates.ts';
import { diceIn } from '../dice/mentions.ts';
import { childrenNamed, wordsOf } from '../text.ts';

const leadingKey =
  /^(\(?\d+(?:\s?(?:[-–—,]|to|or)\s?\d+)*(?:[-+](?=[:\s])| or \p{L}+(?=:))?)(?:\s?[.:)=→|]+\s*|\s[-–—]\s|\s)(?=\S)/u;

const itemsOf = (list: Element): GridCell[] =>
  childrenNamed(list, /^li$/).map((node) => ({ text: wordsOf(node), node }));

/** Results that begin with their own keys, such as `1–2: Rain`, in a list or in a table's cells. */
export function selfKeyed(node: Element): Lookup[] {
  const rows = node.tagName === 'table' ? gridOf(node) : itemsOf(node).map((item) => [item]);
  const whole = keyedAmong(rows, node);
  if (whole.length > 0 || node.tagName !== 'table') return whole;

  const parts: Grid[] = [];
  for (const row of rows) {
    const [only, other] = new Set(row.filter(({ text }) => text));
    if (parts.length === 0 || (only && !other && !leadingKey.test(only.text))) parts.push([]);
    parts.at(-1)?.push(row);
  }
  const stacked = parts.flatMap((part) => keyedAmong(part, node));
  return stacked.length === parts.length ? stacked.map((each) => ({ ...each, stacked: true })) : [];
}

function keyedAmong(rows: Grid, node: Element): Lookup[] {
  const top = rows.findIndex((row) => row.some(({ text }) => leadingKey.test(text)));
  if (top < 0 || top > (node.tagName === 'table' ? 2 : 0)) return [];
  const squares = [...new Set(rows.slice(top).flat())].filter(({ text }) => text);
  const matches = squares.map(({ text }) => leadingKey.exec(text));
  const keys = readKeys(matches.map((match) => match?.[1]?.replace('(', '') ?? ''));
  const entries = squares.flatMap((square, index): Entry[] => {
    const [key, match] = [keys[index], matches[index]];
    if (!key || !match) return [];
    const cell = { ...square, text: square.text.slice(match[0].length), skip: match[0].length };
    return [{ ...key, written: match[1] ?? '', keyCells: [], cells: [[cell]] }];
  });
  const starts = new Set(entries.map(({ runs }) => lowest(runs)));
  // `2 torches` is a count of things.
  const counts = squares.filter(({ text }) => /^\d+ \p{Ll}/u.test(text));
  if (entries.length < 2 || counts.length > squares.length / 2 || starts.size < squares.length)
    return [];
  entries.sort((a, b) => lowest(a.runs) - lowest(b.runs));
  const title = rows
    .slice(0, top)
    .flat()
    .find(({ text }) => text)?.text;
  return [{ label: '', title, columns: [''], entries, unread: [], nodes: [node] }];
}

/** Rows or items that have no keys but their place. */
export function counted({ node, lead, section, roller }: Candidate): Lookup[] {
  const isTable = node.tagName === 'table';
  const [head = [], ...rows] = isTable
    ? gridOf(node)
    : [[{ text: '' }], ...itemsOf(node).map((item) => [item])];
  // An item that was commented out is no result, unless a die named for the list counts on it.
  const words = [roller?.properties.dice, wordsOf(section.heading), lead].join(', ');
  const keepsBlanks = node.tagName === 'ol' && diceIn(words).length > 0;
  let total = Number(node.properties.start ?? 1) - 1;
  const entries = rows
    .filter((row) => (isTable ? row.some(({ text }) => text) : keepsBlanks || !row.every(isBlank)))
    .map((row): Entry => {
      total = Math.trunc(Number(row[0]?.node?.properties.value ?? total + 1)) || 0;
      return {
        runs: [single(total)],
        written: `${total}`,
        keyCells: [],
        cells: row.map((cell) => [cell]),
      };
    });
  const columns = head.map(({ text }) => text);
  const label = columns.length === 1 ? (columns[0] ?? '') : '';
  return entries.length > 0
    ? [{ label, counted: true, columns, entries, unread: [], nodes: [node] }]
    : [];
}
