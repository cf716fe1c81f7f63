import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Part, Table } from '../engine/model.ts';
import { reachable } from '../engine/reachable.ts';

/** Links and saved draws hold a stamp, to tell whether a roll on the table still means the same. */
export interface Stamps {
  /** Changes with the words of any table that a roll can reach, and with how they are parsed. */
  stamp: string;
  /** The stamp in links and draws that were stored before parsing was part of it. */
  formerStamp: string;
}

export function stamper(find: (id: string) => Table | undefined): (table: Table) => Stamps {
  const contents = new Map<Table, { now: Uint8Array; former: Uint8Array }>();
  const contentOf = (table: Table) => {
    const known = contents.get(table);
    if (known) return known;
    const rolls = table.rows.map(({ cells }) => cells.flat().map(rollOf));
    const words = wordsOf(table);
    const content = {
      now: sha256(bytesOf([words, rolls, table.diceChoices])),
      former: bytesOf(
        table.rows.every(({ cells }) => cells.every(isBasic)) ? words : [...words, rolls],
      ),
    };
    contents.set(table, content);
    return content;
  };
  return (table) => {
    const [now, former] = [sha256.create(), sha256.create()];
    reachable(table, find).forEach((each, index) => {
      now.update(contentOf(each).now);
      // The same bytes as the JSON of a list of them all.
      former.update(utf8ToBytes(index === 0 ? '[' : ',')).update(contentOf(each).former);
    });
    const short = (digest: Uint8Array) => bytesToHex(digest).slice(0, 6);
    return {
      stamp: short(now.digest()),
      formerStamp: short(former.update(utf8ToBytes(']')).digest()),
    };
  };
}

const bytesOf = (value: unknown) => utf8ToBytes(JSON.stringify(value));

const wordsOf = ({ dice, mode, rows }: Table) => [
  dice,
  mode,
  rows.map(({ keys, cells }) => [
    keys.map(({ min, max }) => [min, max]),
    cells.map((cell) => cell.map((part) => part.text).join('')),
  ]),
];

/** What a part rolls, which its words alone don't say. */
function rollOf(part: Part): unknown {
  if (part.type === 'text') return 0;
  if (part.type === 'dice') return [part.dice, part.adds ?? part.rolled];
  if (part.type === 'same') return ['same', part.of, part.column];
  const column = part.type === 'table' && (part.anyColumn ? 'any' : part.column);
  return [part.counted ? 'counted' : part.times, column];
}

/** Whether a former stamp covered only a cell's words. This is a stored format: never change it. */
const isBasic = (cell: Part[]): boolean =>
  cell.every((part, at) => {
    if ('inPlace' in part || 'counted' in part || 'column' in part) return false;
    if (part.type === 'again') return !/^ (here|for|to)\b/i.test(cell[at + 1]?.text ?? '');
    if (part.type !== 'dice') return true;
    const isShare = !part.rolled && /\d in \d/.test(part.text);
    return !isShare && !/[-−–][hl]|\p{L}\d+d\d|\d[ .'’]\d|[^ -~кд×÷−–]/iu.test(part.dice);
  });
