import { listing } from '../export/listing.ts';
import { assertWhole, tablesOf } from './book-tables.ts';
import { plural, print, printJson, tell } from './report.ts';

interface Options {
  edition?: string;
  players?: boolean;
  json?: boolean;
}

export default async function tables(dir: string, { json, ...copy }: Options): Promise<void> {
  const book = await tablesOf(dir, copy);
  if (json) {
    printJson(book.tables.map((table) => ({ ...listing(table), reason: table.reason })));
  } else if (book.tables.length === 0) {
    tell(
      'No table rolls. Give one a die for its first heading, such as `d6`, and number its rows.',
    );
  } else {
    const widest = (key: 'id' | 'dice') => Math.max(...book.tables.map((each) => each[key].length));
    const [idWidth, diceWidth] = [Math.min(widest('id'), 48), widest('dice')];
    print(
      book.tables.map(({ id, dice, rows, title, file, line, generator, reason }) => {
        const kind = generator
          ? 'generator'.padStart(diceWidth + 10)
          : `${dice.padEnd(diceWidth)}  ${plural(rows.length, 'row').padStart(8)}`;
        return `${id.padEnd(idWidth)}  ${kind}  ${title} (${file}:${line})${generator ? '' : `: ${reason}`}`;
      }),
    );
  }
  assertWhole(book);
}
