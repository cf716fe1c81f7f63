import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { filesIn } from '../../src/host/node/files-in.ts';
import { folder, rollfold } from '../support/book.ts';
import { textOf } from '../support/unpacked.ts';

const drawing = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3"><path d="M0 0h9v3z" fill="${colour}"/></svg>`;

// Every secret, and nothing else, has “xyzzy” in it.
const dir = folder({
  'book.yaml':
    'title: Eelby\nurl: https://example.com/\nchapters: [1-town.md, 2-xyzzy-file.md, 3-tolls.mdx, 4-xyzzy-sheet.md]',
  'editions/plain/edition.yaml':
    'pictures:\n  lair: { file: ../../lair.svg, alt: Xyzzy slot, credit: Xyzzy credit }',
  'editions/gm/edition.yaml':
    'title: Other\npictures:\n  lair: { file: ../../lair.svg, alt: A lair, credit: Ann }',
  'lair.svg': drawing('red'),
  'well.svg': drawing('blue'),
  '1-town.md': `# Town

Plugh lives here :secret[xyzzyinline Ω[^a]], by [the mill](2-xyzzy-file.md) and [a door](#xyzzy-heading).[^b]

[^a]: Xyzzynote
[^b]: An open note

| d2 | Rumour | :secret[Xyzzycolumn] |
|-|-|-|
| 1 | Plugh swims :secret[xyzzycell] | xyzzytrue |
| 2 | Roll on [another](2-xyzzy-file.md#xyzzy-table) | xyzzyfalse |
| 3 | :secret[xyzzyrow] | |

::roller{table=xyzzy-file/xyzzy-table}

:::secret
## Xyzzy heading

![Xyzzyalt](well.svg)

::art{name=lair}
:::

::credits`,
  '2-xyzzy-file.md':
    '---\nsecret: true\n---\n# Xyzzy title\n\n## Xyzzy table\n\n| d2 | X |\n|-|-|\n| 1 | xyzzyone |\n| 2 | xyzzytwo |',
  '3-tolls.mdx':
    "import Clue from './clue.astro';\nexport const who = 'xyzzyexport Ж';\n\n# Tolls\n\nPay {1 + 1}. <Secret>{who}</Secret> {true && <Secret>xyzzycode</Secret>}\n\n<Secret>\n<Clue />\n</Secret>",
  'clue.astro':
    '<p class="xyzzy">Clue</p><style>.xyzzy { color: red }</style><script>console.log("xyzzyscript")</script>',
  '4-xyzzy-sheet.md': '---\neditions: [gm]\nworksheet: true\n---\n# Xyzzy sheet\n\nXyzzyedition',
});

const out = path.join(folder(), 'out');

async function make(target, ...args) {
  const { code, stderr } = await rollfold([...args, '--out', target]);
  expect(code, stderr).toBe(0);
  const files = filesIn(target).map(async (name) => [
    name,
    await textOf(name, readFileSync(path.join(target, name))),
  ]);
  return Promise.all(files);
}

const holding = (files, pattern) =>
  files.filter(([name, text]) => pattern.test(name + text)).map(([name]) => name);
const kinds = (names) => [...new Set(names.map((name) => path.extname(name)))];

let referee;
let players;
beforeAll(async () => {
  const build = ['build', dir, '--edition', 'plain', '--only', 'site,pdf,epub'];
  referee = await make(out, ...build, '--referee');
  // Into the same folder, and with the same cache.
  players = await make(out, ...build);
}, 300_000);

it("finds secrets in every kind of file that a referee's build has", () => {
  expect(kinds(holding(referee, /xyzzy/i))).toEqual(
    expect.arrayContaining(['.html', '.pdf', '.epub', '.js']),
  );
  expect(holding(referee, /Ω/).filter((name) => name.endsWith('.woff2'))).not.toEqual([]);
  expect(kinds(holding(referee, /^assets\/.*\.webp/))).toEqual(['.webp']);
  expect(holding(referee, /xyzzy.?(sheet|edition)/i)).toEqual([]);
});

it("finds none in any file of the players' build that replaces it", () => {
  expect(kinds(holding(players, /plugh/i))).toEqual(
    expect.arrayContaining(['.html', '.pdf', '.epub', '.js']),
  );
  expect(holding(players, /xyzzy/i)).toEqual([]);
  expect(holding(players, /[ΩЖ]/).filter((name) => name.endsWith('.woff2'))).toEqual([]);
  expect(holding(players, /^assets\/.*\.webp/)).toEqual([]);
});

it.each(['json', 'foundry'])('finds none in a %s export', async (format) => {
  const files = await make(path.join(folder(), 'out'), 'export', format, dir, '--edition', 'plain');
  expect(holding(files, /plugh/i)).toHaveLength(1);
  expect(holding(files, /xyzzy/i)).toEqual([]);
});
