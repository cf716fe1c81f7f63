import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { writeBook } from './book.ts';
import { COMMAND, inTurn, measure } from './measure.ts';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** 500 tables in 50 chapters. Linked, three rows of each lead to tables in other chapters. */
function writeTables(dir, linked) {
  const cell = (table, row) => {
    const other = (table + 11 + row * 97) % 500;
    const words = `thing ${other}`;
    return linked && row < 3 ? `[${words}](c${Math.floor(other / 10)}.md#table-${other})` : words;
  };
  const table = (number) =>
    `## Table ${number}\n\n| d12 | Result |\n|-|-|\n${many(12, (row) => `| ${row + 1} | A ${cell(number, row)} |\n`).join('')}`;
  mkdirSync(dir);
  many(50, (chapter) => {
    const tables = many(10, (index) => table(chapter * 10 + index));
    writeFileSync(
      path.join(dir, `c${chapter}.md`),
      [`# Chapter ${chapter}\n`, ...tables].join('\n'),
    );
  });
}

/** A photograph's worth of detail, since a flat picture would cost nothing to compress. */
async function writePicture(dir, megapixels) {
  const side = Math.round(Math.sqrt(megapixels) * 1000);
  const noise = { type: 'gaussian', mean: 128, sigma: 40 };
  mkdirSync(dir);
  await sharp({
    create: { width: side, height: side, channels: 3, background: 'grey', noise },
  }).toFile(path.join(dir, 'a.jpg'));
  writeFileSync(path.join(dir, 'a.md'), '# A\n\n![Static](a.jpg)\n');
}

/** Chapters that each have a dungeon, icons and a stat block, and repeat the last one's. */
function writeAdventure(dir, chapters) {
  const grid = many(20, (row) => (row % 5 === 4 ? '  +    +    +' : '.... .... ....')).join('\n');
  mkdirSync(dir);
  many(chapters, (at) => {
    const blocks = [
      `# Level ${at}\n\nBeware :icon[crab] and :icon[skull-crack].`,
      `:::dungeon[Level ${at}]\n\`\`\`\n${grid}\n\`\`\`\n:::`,
      `:::stat-block[Crab ${at}]{icon=crab}\n**HP** ${at}\n:::`,
      at > 0 ? `::include[level-${at - 1}.md#crab-${at - 1}]` : '',
    ];
    writeFileSync(path.join(dir, `level-${at}.md`), blocks.join('\n\n'));
  });
}

const PAIRS = {
  'maps, icons and includes: 5, 50 chapters': {
    write: writeAdventure,
    sizes: [5, 50],
    only: 'site,pdf',
  },
  '500 tables: unlinked, linked': { write: writeTables, sizes: [false, true], only: 'site' },
  'a picture: 6, 60 megapixels': { write: writePicture, sizes: [6, 60], only: 'site,pdf' },
  'press files: 1, 10 chapters': {
    write: writeBook,
    sizes: [1, 10],
    only: 'press',
    flags: ['--set', 'press.colour=cmyk'],
  },
};

/** Builds a usual book and a much larger one, in turn. Each starts from an empty cache. */
export async function sizes(scratch, { runs }) {
  const cache = path.join(scratch, 'sizes-cache');
  const rows = [];
  for (const [name, { write, sizes: both, only, flags = [] }] of Object.entries(PAIRS)) {
    console.error(name);
    const books = both.map((_, index) => path.join(scratch, `size-${rows.length}-${index}`));
    for (const [index, book] of books.entries()) await write(book, both[index]);
    const build = (book) => {
      rmSync(path.join(cache, 'store'), { recursive: true, force: true });
      const args = ['build', book, '--out', `${book}-out`, '--only', only, '--force', ...flags];
      return measure([COMMAND, ...args], { env: { ROLLFOLD_CACHE: cache } });
    };
    const [usual, large] = await inTurn(runs, books, build);
    rows.push({
      name,
      usual: usual.seconds,
      large: large.seconds,
      ratio: large.ratio,
      'peak MB': large.megabytes,
    });
  }
  console.table(rows);
}
