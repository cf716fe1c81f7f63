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
  [`:::dungon\n${fence('..1..^..')}\n:::`, 4],
  [`:::dungeon\n${fence('..1..')}\n${fence('..2.S.3..')}\n:::`, 7],
  [`:::dungeon\n${fence('.....\n..1..s..2')}\n:::`, 6],
])("a plan whose secrets would be shown stops the players' copy: %j", async (text, line) => {
  const { messages } = await forPlayers(text);
  const errors = messages.filter(({ severity }) => severity === 'error');
  expect(places(errors)).toEqual([`a.md:${line} secret-unread`]);
});

test('a grid that was never meant for a dungeon is code', async () => {
  const { messages, hasSecrets } = await forPlayers(fence('..1..S..2'));
  expect([messages, hasSecrets]).toEqual([[], false]);
});
