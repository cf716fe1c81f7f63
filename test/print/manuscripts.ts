import { createRandom } from '../../src/engine/random.ts';

const WORDS = `a an of to the and but with fog eel rope toll salt ferry lantern causeway difficult
  afflicted extraordinary responsibility incomprehensible pilgrimage treacherous underworld`.split(
  /\s+/,
);

/** Numbered words, such as `q12x`, that a test can find in a PDF. */
export const marksIn = (text) => text.match(/q\d+x/g) ?? [];

/** Writes seeded Markdown in which every few words is a mark, each used once. */
export function scribe(seed) {
  const random = createRandom(seed);
  let marks = 0;
  const between = (least, most) => least - 1 + random.die(most - least + 1);
  const pick = (choices) => choices[random.die(choices.length) - 1];
  const mark = () => `q${++marks}x`;
  const times = (count, write) => Array.from({ length: count }, (_, index) => write(index));
  const words = (count) =>
    times(count, (index) => (index % 4 && index < count - 1 ? pick(WORDS) : mark())).join(' ');
  const paragraphs = (count, length = 60) => times(count, () => words(length)).join('\n\n');
  const row = (cells) => `| ${cells.join(' | ')} |`;
  const table = (head, rows, cell) =>
    [head, head.map(() => '---'), ...times(rows, (at) => head.map((_, column) => cell(at, column)))]
      .map(row)
      .join('\n');
  return { between, pick, mark, times, words, paragraphs, table };
}

/** A book of `count` chapters, each a run of every kind of block at any length, some nested. */
export function randomBook(seed, count) {
  const { between, pick, mark, times, words, table } = scribe(seed);
  const size = (small, large) => between(1, between(1, 7) === 1 ? large : small);
  let notes = [];

  const inline = (length) =>
    times(Math.ceil(length / 8), () => {
      const text = words(between(1, Math.min(length, 14)));
      if (between(1, 40) === 1) return `${text}[^n${notes.push(words(size(20, 160)))}]`;
      const styles = [`**${text}**`, `*${text}*`, `[${text}](1.md)`, `\`${text}\``, `${text}<br>`];
      return pick([...styles, `${text} 2d6`, text, text, text, text, text]);
    }).join(' ');
  const fence = (name, depth) => {
    const colons = ':'.repeat(6 - depth);
    return `${colons}${name}\n${blocks(size(3, 8), depth + 1)}\n${colons}`;
  };
  const spans = () => {
    const groups = times(size(4, 14), () => {
      const depth = size(4, 30);
      return times(depth, (at) => {
        const stub = at === 0 ? `<td rowspan="${depth}">${words(size(3, 40))}</td>` : '';
        return `<tr>${stub}<td>${words(size(8, 60))}</td><td>${mark()}</td></tr>`;
      }).join('');
    });
    return `<table><thead><tr><th colspan="3">Spans</th></tr></thead>${groups.join('')}</table>`;
  };
  const leaves = [
    () => inline(size(90, 700)),
    () => inline(size(90, 700)),
    () => `${'#'.repeat(between(2, 5))} ${words(size(4, 25))}`,
    () => `${'#'.repeat(between(2, 4))} ${words(2)}\n\n${inline(size(40, 200))}`,
    () => times(size(8, 50), () => `- ${inline(size(15, 120))}`).join('\n'),
    () => times(size(20, 130), (at) => `${at + 1}. ${words(2)}`).join('\n'),
    () =>
      times(size(4, 12), () => `1. ${inline(9)}\n   - ${inline(20)}\n   - ${mark()}`).join('\n'),
    () => times(size(3, 9), () => `> ${inline(size(40, 300))}`).join('\n>\n'),
    () => `\`\`\`\n${times(size(8, 70), () => words(size(5, 40))).join('\n')}\n\`\`\``,
    () => table(['Key', 'Result'], size(24, 150), (at, column) => (column ? mark() : at + 1)),
    () => table(['d6', 'Result'], 6, (at, column) => (column ? inline(size(30, 600)) : at + 1)),
    () =>
      table(
        times(size(5, 24), () => 'Head'),
        size(8, 40),
        () => words(size(2, 7)),
      ),
    () => `<details><summary>${words(3)}</summary>\n\n${inline(size(50, 400))}\n\n</details>`,
    () =>
      `![](${pick(['tall', 'wide', 'small'])}.svg)${pick(['', '', '{place=cutout}', '{place=band}', '{place=plate}'])}`,
    () => pick(['---', '---', '::page-break', '::page-break{to=right}']),
    spans,
  ];
  const boxes = ['aside[Note]', 'stat-block[Eel]', 'columns', 'columns{count=3}'];
  const blocks = (length, depth) =>
    times(length, () =>
      depth < 2 && between(1, 7) === 1 ? fence(pick(boxes), depth) : pick(leaves)(),
    ).join('\n\n<!-- -->\n\n');

  const chapters = times(count, (index) => {
    notes = [];
    const text = blocks(between(1, 12), 0);
    const called = notes.map((note, at) => `[^n${at + 1}]: ${note}`);
    return [`${index + 1}.md`, [`# Chapter ${index + 1}`, text, ...called].join('\n\n')];
  });
  return { ...Object.fromEntries(chapters), ...PICTURES };
}

const picture = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="teal"/></svg>`;

export const PICTURES = {
  'tall.svg': picture(900, 4000),
  'wide.svg': picture(4000, 1500),
  'small.svg': picture(120, 90),
};
