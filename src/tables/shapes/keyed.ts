import type { Element } from 'hast';
import { isBlank, transpose, type Grid, type GridCell } from './grid.ts';
import { highest, isUnbroken, lowest, readKeys, runsIn, shared } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { runsOf, type Column, type Entry, type Lookup } from './lookup.ts';
import { crossed, nested } from './two-dice.ts';
import { vocabulary } from '../vocabulary.ts';

const MOST_HEADERS = 3;

/** A dash where a key would be: this die never gives this row. */
const isDash = ({ text }: GridCell) => /^[\p{Pd}−]+$/u.test(text);
const namesRoll = (label: string) => diceIn(label).length > 0 || vocabulary.rollLabel.test(label);

/** The ways to read a table, likeliest first: with its keys running down, then across. */
export function keyedReadings(rows: Grid, table: Element): Lookup[][] {
  const across = transpose(rows).filter((column) => !column.every(isBlank));
  return [transpose(across), across].map((grid) =>
    stacked(grid).flatMap((part) =>
      lookupsOf(part).map((lookup) => ({ ...lookup, nodes: [table] })),
    ),
  );
}

/** Cuts a grid wherever a new die heads the keys. */
function stacked(grid: Grid): Grid[] {
  const keys = readKeys(grid.map(([first]) => first?.text ?? ''));
  const parts: Grid[] = [[]];
  let begun = false;
  grid.forEach((row, index) => {
    if (begun && !keys[index] && keys[index + 1] && diceIn(row[0]?.text ?? '').length > 0)
      parts.push([]);
    begun ||= Boolean(keys[index]);
    parts.at(-1)?.push(row);
  });
  return parts;
}

function lookupsOf(grid: Grid): Lookup[] {
  const [first, top] = firstKeys(grid) ?? [];
  if (first === undefined || top === undefined) return [];
  const spans = (row: GridCell[]) => row.length > 1 && new Set(row).size === 1;
  const head = grid.slice(0, top);
  const body = grid.slice(top).filter((row) => !spans(row));
  const isTitle = (row: GridCell[], index: number) =>
    spans(row) || (index < top - 1 && new Set(row.filter(({ text }) => text)).size === 1);
  const title = head.find(isTitle)?.find(({ text }) => text)?.text;
  const labels = head.filter((row, index) => !isTitle(row, index));

  const columns = transpose(body).map((squares, index): Column => {
    const above = labels.map((row) => row[index]?.text ?? '').filter(Boolean);
    const label = above.findLast((text) => diceIn(text).length > 0) ?? above.at(-1) ?? '';
    return {
      label,
      squares,
      keys: readKeys(squares.map((square) => (isDash(square) ? '' : square.text))),
    };
  });
  const lead = columns[first];
  if (!lead) return [];
  const keyed = columns.filter(
    (column, index) => index === first || isAnotherKey(column, lead, columns[index + 1]),
  );
  const results = columns.filter((column) => !keyed.includes(column));
  if (results.length === 0) return [];

  const paired =
    crossed(lead, results, title) ?? nested(lead, keyed[1] ?? columns[first + 1], columns);
  const lookups = paired
    ? [paired]
    : fold(keyed.map((column) => lookupOf(column, resultsFor(column, columns, keyed))));
  const labelInBody = first > 0 || labels.filter((row) => row[0]?.text).length > 1;
  return lookups.map((lookup) => ({ ...lookup, title, labelInBody }));
}

/** The first column of keys, and the row where they start. */
function firstKeys(grid: Grid): [column: number, row: number] | undefined {
  for (const [index, squares] of transpose(grid).entries()) {
    const texts = squares.map(({ text }) => text);
    const labelled = texts.slice(0, MOST_HEADERS).findLastIndex(namesRoll) + 1;
    // Numbers to the right of words are keys only if their label, or their last, 00, says so.
    if (
      index > 0 &&
      !labelled &&
      !/(?<![\d,.])00$/.test(texts.findLast((text) => /\d/.test(text)) ?? '')
    )
      continue;
    // The first key may be worded, which `readKeys` allows only of the first cell that it is given.
    const start = [labelled, labelled + 1].find((from) => readKeys(texts.slice(from))[0]);
    let top = start ?? readKeys(texts).findIndex(Boolean);
    while (top > 1 && isDash(squares[top - 1] ?? { text: '' })) top--;
    if (top < 0 || top > MOST_HEADERS) continue;
    const body = squares.slice(top).filter((square) => square.text && !isDash(square));
    const keys = readKeys(body.map(({ text }) => text)).filter(Boolean);
    const least = index === 0 && top === 1 && /^1?d1$/i.test(texts[0] ?? '') ? 1 : 2;
    if (keys.length >= least && keys.length >= body.length * 0.6) return [index, top];
  }
  return undefined;
}

/** Whether a later column holds keys too, and not results that happen to be numbers. */
function isAnotherKey(
  { label, squares, keys }: Column,
  lead: Column,
  next: Column | undefined,
): boolean {
  const filled = squares.filter((square) => square.text && !isDash(square));
  const runs = runsIn(keys);
  if (runs.length === 0 || keys.filter(Boolean).length < filled.length * 0.6) return false;
  const starts = keys.flatMap((key) => (key ? lowest(key.runs) : []));
  const rising =
    starts.filter((start, index) => start > (starts[index - 1] ?? -Infinity)).length /
    starts.length;

  if (diceIn(label).length > 0)
    return rising > 0.5 && (diceIn(lead.label).length > 0 || !vocabulary.measure.test(lead.label));
  if (label && label !== lead.label) {
    // Columns such as Day and Night share out one die between the same results.
    const own = runsIn(lead.keys);
    const spread = runs.some(({ min, max }) => min !== max);
    return spread && rising === 1 && lowest(runs) === lowest(own) && highest(runs) === highest(own);
  }
  return (
    Boolean(next) &&
    rising >= 0.8 &&
    (Boolean(label) || isUnbroken(runs) || !next?.keys.some(Boolean))
  );
}

/** The results that follow a column of keys or, where keys come last, those before it. */
function resultsFor(column: Column, columns: Column[], keyed: Column[]): Column[] {
  const keysLast = keyed.includes(columns.at(-1) ?? column);
  if (keyed.length === 1) return columns.filter((other) => other !== column);
  const line = keysLast ? columns.toReversed() : columns;
  const rest = line.slice(line.indexOf(column));
  const from = rest.slice(rest.findIndex((other) => !keyed.includes(other)));
  const end = from.findIndex((other) => keyed.includes(other));
  const own = end < 0 ? from : from.slice(0, end);
  return columns.filter((other) => own.includes(other));
}

function lookupOf({ label, squares, keys }: Column, results: Column[]): Lookup {
  const lookup: Lookup = {
    label,
    columns: results.map((column) => column.label),
    entries: [],
    unread: [],
    nodes: [],
  };
  let above: Entry | undefined;
  squares.forEach((square, row) => {
    const beside = results.map((column) => column.squares[row] ?? { text: '' });
    // A result that spans Summer and Winter is true of both. Else, or as an order, it counts once.
    const isEcho = (cell: GridCell, index: number) =>
      cell === beside[index - 1] &&
      (!results[index]?.label ||
        results[index].label === results[index - 1]?.label ||
        vocabulary.rolling.test(cell.text));
    const cells = beside.map((cell, index) =>
      cell === square || isEcho(cell, index) ? [] : [cell],
    );
    const key = keys[row];
    if (above && (!square.text || square === squares[row - 1])) {
      above.cells.forEach((own, index) =>
        own.push(...(cells[index] ?? []).filter((cell) => cell.text && !own.includes(cell))),
      );
    } else if (key) {
      lookup.entries.push((above = { ...key, written: square.text, keyCells: [square], cells }));
    } else {
      above = undefined;
      if (square.text && !isDash(square) && beside.some(({ text }) => text))
        lookup.unread.push(square);
    }
  });
  return lookup;
}

/** Joins neighbours that are one table set side by side: their keys don't clash. */
function fold(lookups: Lookup[]): Lookup[] {
  const folded: Lookup[] = [];
  for (const lookup of lookups) {
    const last = folded.at(-1);
    if (last && repeats(lookup, last)) continue;
    const taken = last ? runsOf(last) : [];
    const top = highest(taken);
    const clashes = runsOf(lookup).filter(
      (run) => (run.min ?? top) <= top && taken.some((other) => shared(run, other)),
    );
    const alike =
      last?.columns.length === lookup.columns.length &&
      (!lookup.label || lookup.label === last.label);
    if (last && alike && clashes.length <= lookup.entries.length / 2) {
      last.entries = [...last.entries, ...lookup.entries].sort(
        (a, b) => lowest(a.runs) - lowest(b.runs),
      );
      last.unread.push(...lookup.unread);
    } else {
      folded.push(lookup);
    }
  }
  return folded;
}

/** The same keys for the same cells, as where each key spans a spacer column. */
const repeats = (lookup: Lookup, other: Lookup) =>
  (!lookup.label || lookup.label === other.label) &&
  lookup.entries.length === other.entries.length &&
  lookup.entries.every(
    ({ written, cells }, row) =>
      written === other.entries[row]?.written && cells[0]?.[0] === other.entries[row].cells[0]?.[0],
  );
