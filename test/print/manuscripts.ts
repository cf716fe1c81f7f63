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

  const noted = (text) => `${text}[^n${notes.push(words(size(20, 160)))}]`;
  const inline = (length) =>
    times(Math.ceil(length / 8), () => {
      const text = words(between(1, Math.min(length, 14)));
      if (between(1, 40) === 1) return noted(text);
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
    () => table(['d8', 'Noted'], 8, (at, column) => (column ? noted(words(size(3, 30))) : at + 1)),
    () => times(size(3, 9), () => noted(words(size(9, 40)))).join(' '),
    () =>
      times(
        between(1, 4),
        () =>
          `### ${mark()}\n\n${table(['d6', 'Word'], 6, (at, column) => (column ? mark() : at + 1))}`,
      ).join('\n\n'),
    () =>
      table(
        times(size(5, 24), () => 'Head'),
        size(8, 40),
        () => words(size(2, 7)),
      ),
    () => `<details><summary>${words(3)}</summary>\n\n${inline(size(50, 400))}\n\n</details>`,
    () =>
      `![](${pick(['tall', 'wide', 'small'])}.svg)${pick(['', '', '{place=cutout}', '{place=band}', '{place=plate}', '{place=spread}'])}`,
    () => pick(['---', '---', '::page-break', '::page-break{to=right}', '::column-break']),
    spans,
  ];
  const boxes = ['aside[Note]', 'stat-block[Eel]', 'columns', 'columns{count=3}', 'keep', 'wide'];
  // These must fit their space, so their content is short.
  const fixed = () => {
    const look = pick(['', '{columns=2}', '{background=black}', '{background=wide.svg ink=white}']);
    const content = times(between(1, 3), () => `${noted(words(9))} ${words(between(5, 40))}`);
    return `:::${pick(['page', 'spread'])}${look}\n${content.join('\n\n')}\n:::`;
  };
  const blocks = (length, depth) =>
    times(length, () =>
      depth < 2 && between(1, 7) === 1 ? fence(pick(boxes), depth) : pick(leaves)(),
    ).join('\n\n<!-- -->\n\n');

  const chapters = times(count, (index) => {
    notes = [];
    const text = [
      blocks(between(1, 10), 0),
      ...(between(1, 4) === 1 ? [fixed(), blocks(1, 0)] : []),
    ];
    const matter = pick(['', '', '', `---\nprint: { columns: ${between(1, 2)} }\n---\n`]);
    const called = notes.map((note, at) => `[^n${at + 1}]: ${note}`);
    return [
      `${index + 1}.md`,
      [`${matter}# Chapter ${index + 1}`, ...text, ...called].join('\n\n'),
    ];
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
