import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Part } from '../engine/model.ts';
import { reachable } from '../engine/reachable.ts';
import type { BookTable } from '../model/book.ts';

/**
 * Gives a table's stamp, which changes when anything that a roll on it can reach does. Links and
 * saved draws hold stamps, so what goes into one must never change.
 */
export function stamper(find: (id: string) => BookTable | undefined): (table: BookTable) => string {
  const contents = new Map<BookTable, Uint8Array>();
  return (table) => {
    // The same bytes as the JSON of a list of them all, without writing any table out twice.
    const hash = sha256.create();
    reachable(table, find).forEach((each, index) => {
      const content = contents.get(each) ?? utf8ToBytes(JSON.stringify(contentOf(each)));
      contents.set(each, content);
      hash.update(utf8ToBytes(index === 0 ? '[' : ',')).update(content);
    });
    return bytesToHex(hash.update(utf8ToBytes(']')).digest()).slice(0, 6);
  };
}

const contentOf = ({ dice, mode, rows, revised }: BookTable) => [
  dice,
  mode,
  rows.map(({ keys, cells }) => [
    keys.map(({ min, max }) => [min, max]),
    cells.map((cell) => cell.map((part) => part.text).join('')),
  ]),
  ...(revised ? [rows.map(({ cells }) => cells.flat().map(rollOf))] : []),
];

/** What a part rolls, which its words alone don't say. */
function rollOf(part: Part): unknown {
  if (part.type === 'text') return 0;
  if (part.type === 'dice') return [part.dice, part.rolled];
  const column = part.type === 'table' && (part.anyColumn ? 'any' : part.column);
  return [part.counted ? 'counted' : part.times, column];
}
