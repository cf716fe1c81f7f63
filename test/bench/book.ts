import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createRandom } from '../../src/engine/index.ts';

const WORDS =
  `the a of and in under with every their his no who takes keeps owes finds lantern barrow
  toll ferryman copper wight rope marsh bailiff torch reliquary gate hound ledger crow winter salt
  candle merchant drowned hollow ancient suspicious underground expedition quietly afterwards`.split(
    /\s+/,
  );

/** Writes a book of prose, lists and tables. Each chapter fills about four A5 pages. */
export function writeBook(dir, chapters) {
  const random = createRandom('bench');
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
  const words = (least, most) => {
    const count = least + random.die(most - least + 1) - 1;
    const text = many(count, () => WORDS[random.die(WORDS.length) - 1]).join(' ');
    return text[0].toUpperCase() + text.slice(1);
  };
  const paragraph = () => many(2 + random.die(3), () => `${words(8, 18)}.`).join(' ');
  const list = () => many(4, () => `- **${words(1, 2)}.** ${words(6, 16)}.`).join('\n');
  const table = (sides) =>
    [`| d${sides} | Name | Effect |`, '| - | - | - |']
      .concat(many(sides, (face) => `| ${face} | ${words(1, 2)} | ${words(3, 12)} |`))
      .join('\n');
  const section = (...blocks) => [`## ${words(2, 3)}`, ...blocks];

  mkdirSync(dir, { recursive: true });
  writeFileSync(path.join(dir, 'book.yaml'), 'title: Bench\n');
  many(chapters, (number) => {
    const blocks = [
      `# ${words(2, 3)}`,
      ...many(3, paragraph),
      ...section(paragraph(), table(20), paragraph()),
      ...section(paragraph(), list(), paragraph()),
      ...section(paragraph(), table(6), ...many(2, paragraph)),
    ];
    writeFileSync(path.join(dir, `${number}-chapter-${number}.md`), `${blocks.join('\n\n')}\n`);
  });
}
