import { expect, test } from 'vitest';
import { readHexes } from '../../src/blocks/maps/hex/hexes.ts';
import { wordsIn } from '../../src/blocks/parts/elements.ts';
import { body, load, places } from '../support/manuscript.ts';

const forPlayers = (text) => load({ 'a.md': `# A\n\n${text}` }, [], { players: true });
const fence = (plan) => `\`\`\`\n${plan}\n\`\`\``;
const map = (name, head, ...rows) =>
  `:::${name}\n${[head, head.replace(/[^|]+/g, '-'), ...rows].map((row) => `|${row}|`).join('\n')}\n:::`;

test.each([
  `:::dungeon\n${fence('.A.S.B.')}\n- A: Open\n- B: Altar[^n]\n:::\n\n[^n]: Hag`,
  `${map('point-map', 'From|To|Way', 'Open|:icon[crab] :secret[Cave]|Hag[^n]')}\n\n[^n]: Hag`,
  map('point-map', 'From|:secret[To]|Way', 'Open|Hag|Hag'),
  map('hex-map', 'Hex|Terrain|Place', '0101|hills|Open', ':secret[0102]|forest|Hag'),
  map('point-map', 'From|To|Way', 'Open|Sea|', 'Sea|Mill|', ':secret[Open]|:secret[Mill]|Hag'),
  `:::dungeon\n${fence('.1.S.2.')}\n- 1: Open\n- 2: Hag\n:::`,
  'Open :field[Hag]{.secret}\n\n::art{icon=crab alt=Hag secret}',
  '```mermaid\ngraph TD\nOpen --> Sea\n%% Sea --> Hag\n```',
])('what goes with a secret part of a map is gone too: %j', async (text) => {
  const { chapters, icons, messages } = await forPlayers(text);
  expect([messages, icons.crab]).toEqual([[], undefined]);
  expect(body(chapters[0])).toMatch(/^(?![^]*Hag)[^]*Open/);
});

test.each([
  ['Hex|:secret[Terrain]|Place|Notes', ['', 'Eelby', 'Wet']],
  ['Hex|Terrain|:secret[Place]|Notes', ['hills', '', 'Wet']],
  ['Hex|Terrain|Place|:secret[Notes]', ['hills', 'Eelby', '']],
])('no column of a hex map takes the place of a secret one: %s', async (head, parts) => {
  const { chapters } = await forPlayers(map('hex-map', head, '0101|hills|Eelby|Wet'));
  const [{ terrainName, place, notes }] = readHexes(chapters[0].tree.children);
  expect([terrainName, wordsIn(place), wordsIn(notes.flat())]).toEqual(parts);
});

test.each([
  [':::dungeon\n..1..S..2\n:::', 4],
  [map('point-map', 'From|To', 'A|:secret[Hag]', 'Hag|B'), 7],
  [map('cards', 'Card|Text', 'A|B', ':secret[Hag]|Bites'), 7],
  ['Open :spoiler[Hag]', 3],
  [`:::dungon\n${fence('..1..^..')}\n:::`, 4],
  [`:::dungeon\n${fence('..1..')}\n${fence('..2.S.3..')}\n:::`, 7],
  [`:::dungeon\n${fence('.....\n..1..s..2')}\n:::`, 6],
])(
  "a mark that would leave its secret in sight stops the players' copy: %j",
  async (text, line) => {
    const { messages } = await forPlayers(text);
    const errors = messages.filter(({ severity }) => severity === 'error');
    expect(places(errors)).toEqual([`a.md:${line} secret-unread`]);
  },
);

test('a grid that was never meant for a dungeon is code', async () => {
  const { messages, hasSecrets } = await forPlayers(fence('..1..S..2'));
  expect([messages, hasSecrets]).toEqual([[], false]);
});

const crypt = (key = '') => `:::dungeon\n${fence('.1.+.2.S.3.\n.+.\n.4.')}\n${key}\n:::`;
const rooms = (room) => ['Porch', 'Font', 'Hag', 'Well'].map((name, at) => room(at + 1, name));
const allOf = ({ chapters }) => chapters.map(body).join();

test.each([
  ['headings', rooms((n, name) => `## ${n}. ${name}\n\n${name}[^${n}]\n\n[^${n}]: ${name}\n`)],
  ['subsections', rooms((n, name) => `## Raum ${n}: ${name}\n\n### ${name}\n\n${name}\n`)],
  [
    'a section that outruns its block',
    ['## 1. Porch\n\n:::columns\n## 2. Font\n## 3. Hag\nHag\n:::\n\nHag\n\n## 4. Well'],
  ],
  ['a numbered list', rooms((n, name) => `${n}. **${name}.** ${name}`)],
  ['bullets', rooms((n, name) => `- **${n}** ${name}`)],
  ['paragraphs', rooms((n, name) => `**${n}. ${name}.** Damp.\n\n3 rats and a ${name}.\n`)],
  ['a table', ['|Room|What|\n|-|-|', ...rooms((n, name) => `|${n}|${name}|`)]],
])("a room that is off the players' map loses its text: %s", async (_, lines) => {
  const text = `${crypt()}\n\n${lines.join('\n')}`;
  const [players, referee] = [await forPlayers(text), await load({ 'a.md': `# A\n\n${text}` })];
  expect(allOf(players)).toMatch(/^(?![^]*Hag)[^]*Porch[^]*Font[^]*Well/i);
  expect(allOf(referee)).toMatch(/<Secret>(?:(?!<\/Secret>)[^])*Hag/);
  for (const { messages } of [players, referee]) {
    const lines = messages.flatMap(({ rule, line }) => (rule === 'room-secret' ? line - 3 : []));
    expect(lines.map((line) => text.split('\n')[line])).toEqual([expect.stringContaining('Hag')]);
  }
});

test.each([
  ['within the block', { 'a.md': crypt(rooms((n, name) => `${n}. ${name}`).join('\n')) }],
  ['above it', { 'a.md': `${rooms((n, name) => `${n}. ${name}`).join('\n')}\n\n${crypt()}` }],
  [
    'in the next chapter',
    { 'a.md': crypt(), 'b.md': rooms((n, name) => `## ${n}. ${name}`).join('\n') },
  ],
])("a map's key may be %s", async (_, files) => {
  expect(allOf(await load(files, [], { players: true }))).toMatch(/^(?![^]*Hag)[^]*Font[^]*Well/i);
});

test.each([
  ['b.md', '# Hag\n\nHag'],
  ['b.md#lair', '# Well\n\n## Lair\n\nHag\n\n## Well'],
  ['b.md#eel', '# Well\n\n:::stat-block[Eel]\nHag\n:::'],
])('so does one that leads to %s', async (address, other) => {
  const files = { 'a.md': `# A\n\n${crypt(`- [3](${address})`)}`, 'b.md': other };
  const players = await load(files, [], { players: true });
  expect(JSON.stringify(players.chapters)).not.toContain('Hag');
  expect(players.messages.map(({ file, rule }) => [file, rule])).toEqual([['b.md', 'room-secret']]);
});

test.each([
  ['is said to lead nowhere', `${crypt('- 3')}\n\n## 3. Open`],
  ['is seen on another map', `${crypt()}\n\n:::dungeon\n${fence('.3.')}\n:::\n\n## 3. Open`],
  ['has the map in its section', `## 3. Open\n\n${crypt()}`],
  ['shares its number with a result', `${crypt()}\n\n|d3|Noise|\n|-|-|\n|1|A|\n|2|B|\n|3|Open|`],
  ['shares its number with a step', `${crypt()}\n\n## 1. Porch\n\n1. A\n2. B\n3. Open`],
  ['is marked already', `${crypt()}\n\n1. Open\n2. B\n3. :secret[Hag]`],
])('nothing more is cut where the room %s', async (_, text) => {
  const players = await forPlayers(text);
  expect([allOf(players).includes('Open'), players.messages]).toEqual([true, []]);
});
