import { loadBook } from '../../src/book/load.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { rendered } from '../support/rendered.ts';

const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const square = (x, y) =>
  x % 10 < 7 && y % 10 < 7 ? '.' : x % 10 === 3 || y % 10 === 3 ? '.' : ' ';
const way = (from, to, turn) => `| Place ${from} | Place ${to} | ${turn} hours |`;

// Each turn's text differs, so that nothing is remembered.
const CHAPTERS = {
  'a chapter of 10,000 characters': (turn) =>
    lines(100, (line) => `${'Some **words** here. '.repeat(5)}${line + turn}\n`),
  'a dungeon of 100 × 100 squares': (turn) =>
    `:::dungeon\n\`\`\`\n${lines(100, (y) => Array.from({ length: 100 }, (_, x) => square(x + turn, y)).join(''))}\n\`\`\`\n:::`,
  'a point map of 100 places': (turn) =>
    `:::point-map\n| From | To | Way |\n|-|-|-|\n${lines(99, (place) => way(place + 1, place % 10 === 9 ? place - 9 : place, turn))}\n${lines(30, (each) => way(each * 3, each * 3 + 10, turn))}\n\n:::`,
};

/** The processor time to load and render a large map, beside that for a chapter of as many characters. */
export async function maps() {
  for (const [name, text] of Object.entries(CHAPTERS)) {
    const times = [];
    for (let turn = 0; turn < 7; turn++) {
      const start = process.threadCpuUsage();
      rendered(await loadBook(memorySource({ 'a.md': `# A\n\n${text(turn)}` }), nodeHost));
      times.push(process.threadCpuUsage(start).user / 1000);
    }
    console.log(`${name}: ${Math.round(times.sort((a, b) => a - b)[3])} ms`);
  }
}
