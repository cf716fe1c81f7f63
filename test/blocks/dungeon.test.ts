import * as fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { MANNERS } from '../../src/model/look.ts';
import { drawDungeon } from '../../src/blocks/maps/dungeon/draw.ts';
import { cropped } from '../../src/blocks/maps/dungeon/plan.ts';
import { playersPlan } from '../../src/blocks/maps/dungeon/players.ts';
import { rendered } from './support.ts';

const ROOMS = '\n\n## 1. Porch\n\nA bell.\n\n## 2. Hall\n\nA pool.\n';
const VAULT = '\n:::secret\n## 3. Vault\n\nGold.\n:::\n';
const dungeon = (rows, key = '', rest = ROOMS) =>
  `# A\n\n:::dungeon[Crypt]\n\`\`\`\n${rows.join('\n')}\n\`\`\`\n${key}\n:::${rest}`;
const CRYPT = ['...   ....', '.1.+.+.2~o', '.^. S', '   .3.A', '   >...'];
const ALTAR = '- A: :icon[star-altar] Altar';
const forPlayers = (text, medium = 'print') => rendered(text, medium, {}, { players: true });
const planOf = (rows) => rows.map((row) => [...row]);
const seen = (...rows) => playersPlan(planOf(rows), []).map((row) => row.join(''));

describe('a dungeon', () => {
  test('links its rooms, lists its signs and says where each room leads', async () => {
    const { all, one, texts, at } = await rendered(dungeon(CRYPT, ALTAR, ROOMS + VAULT), 'web');
    expect(at).toEqual([]);
    expect(all('.dungeon a').map(({ properties }) => properties.href)).toEqual([
      'a.html#1-porch',
      'a.html#2-hall',
      'a.html#3-vault',
    ]);
    expect(all('template').map(({ properties }) => properties.dataPlace)).toHaveLength(3);
    expect(texts('.map-legend > span')).toEqual([
      '10 feet',
      'Door',
      'Secret door',
      'Stairs down',
      'Water',
      'Pillar',
      'Trap',
      'Altar',
      'For the referee only',
    ]);
    expect(one('.dungeon').properties).toMatchObject({
      viewBox: '-40 -40 480 280',
      ariaLabel: 'Crypt. 1 leads to 2 and 3. 2 leads to 1 and 3. 3 leads to 1 and 2.',
    });
    expect(all('.dungeon [data-secret]')).toHaveLength(2);
  });

  test('takes a link from its list, and each of two maps the headings after it', async () => {
    const text =
      dungeon(['.1.2'], '- [2](#far)', '\n\n## 1. Up\n\n## Far\n\n') +
      dungeon(['.1.'], '', '\n\n## 1d6 rats\n\n## Room 1: Down\n').slice(4);
    const { all, at } = await rendered(text);
    expect([at, all('.dungeon a').map(({ properties }) => properties.href)]).toEqual([
      [],
      ['a.html#1-up', 'a.html#far', 'a.html#room-1-down'],
    ]);
  });

  test('is the same drawing wherever its grid is indented, and with `#` for rock', async () => {
    const drawing = async (rows) => toHtml((await rendered(dungeon(rows))).one('.dungeon'));
    expect(await drawing(['#######', '##.1+2#', '#######'])).toBe(await drawing(['.1+2']));
  });

  test('has natural walls as a cave', async () => {
    const corners = async (props) => {
      const { one } = await rendered(dungeon(['...', '...']).replace('[Crypt]', props));
      return one('.dungeon-floor > path').properties.d.split(/[ -]/).length / 2;
    };
    expect(await corners('{style=cave}')).toBeGreaterThan(3 * (await corners('')));
  });

  test('draws any grid in any manner', () => {
    const rows = fc.array(fc.array(fc.constantFrom(...'...  #+LS<>~o^1A'), { maxLength: 8 }), {
      maxLength: 6,
    });
    fc.assert(
      fc.property(rows, fc.constantFrom(...MANNERS), fc.boolean(), (grid, manner, isCave) => {
        const { svg } = drawDungeon({
          plan: cropped([['.'], ...grid]),
          manner,
          isCave,
          links: new Map(),
          marks: new Map(),
        });
        expect(toHtml(svg)).not.toMatch(/NaN|undefined|Infinity/);
      }),
      { seed: 26, numRuns: 60 },
    );
  });

  test('has plain colours in an EPUB', async () => {
    expect(toHtml((await rendered(dungeon(CRYPT), 'epub')).one('.dungeon'))).not.toMatch(
      /var\(|color-mix/,
    );
  });
});

describe('the players’ dungeon', () => {
  test('is just what it would be if its secrets had never been typed', async () => {
    const cut = await forPlayers(
      dungeon(CRYPT, `${ALTAR}\n- [3](#3-vault)\n- ^: Spiked pit`, ROOMS + VAULT),
    );
    const plain = await forPlayers(dungeon(['...   ....', '.1.+.+.2~o', '...']));
    expect(toHtml(cut.one('.map'))).toBe(toHtml(plain.one('.map')));
    expect([cut.at, cut.book.icons, cut.book.hasSecrets]).toEqual([[], {}, true]);
    expect(JSON.stringify(cut.book.chapters)).not.toMatch(/Altar|Spiked|vault|\.3\./);
  });

  test.each(['- :secret[A: Altar]', '- A: :secret[Altar]', ':::secret\n- A: Altar\n:::'])(
    'has floor for %j',
    async (key) => {
      const text = dungeon(['.1.A'], key)
        .replace(':::dungeon', '::::dungeon')
        .replace(/:::(?=\n\n## 1)/, '::::');
      expect((await rendered(text)).all('.dungeon [data-secret]')).toHaveLength(1);
      const [cut, plain] = [await forPlayers(text), await forPlayers(dungeon(['.1..']))];
      expect(toHtml(cut.one('.map'))).toBe(toHtml(plain.one('.map')));
    },
  );

  test('keeps a room that has another way in, and a floor that is drawn apart', () => {
    expect(seen('1S2', '...')).toEqual(['1 2', '...']);
    expect(seen('1>  <2S3')).toEqual(['1>  <2']);
    expect(seen('3S1.')).toEqual(['1.']);
  });

  test('loses a room that only touches a corner, and floors whose stairs are hidden', () => {
    expect(seen('1.', 'S .', '.2.')).toEqual(['1.']);
    expect(seen('1S>  <2')).toEqual(['1']);
  });
});

describe('a slip in a dungeon', () => {
  test.each([
    ['an unknown letter', ['.1.', '.l.'], 'a.md:6 dungeon-plan', 2, 'L'],
    ['a small secret door', ['.1.', '.s.'], 'a.md:6 secret-unread', 2, 'S'],
    ['a tab', ['.1.', '\t..'], 'a.md:6 dungeon-plan', 1, '    '],
    ['a ragged row', ['#####', '#.1.#', '#..#', '#####'], 'a.md:7 dungeon-plan', 1, '#'],
    ['a room with no heading', ['.1.', '.14'], 'a.md:6 dungeon-room', 2, '\n\n## 14. Room\n'],
  ])('%s has its place and a mend', async (_, rows, place, column, text) => {
    const { at, messages } = await rendered(dungeon(rows));
    expect([at, messages[0].range.start.column, messages[0].mends[0].edits[0].text]).toEqual([
      [place],
      column,
      text,
    ]);
  });

  test('walls that were drawn by hand are explained', async () => {
    const { book } = await rendered(dungeon(['|..|']));
    expect(book.messages).toMatchObject([
      { message: expect.stringMatching(/Walls are worked out/) },
    ]);
  });

  test.each([
    [[], 'dungeon-plan'],
    [['.'.repeat(100)], 'map-dense'],
    [['.'.repeat(251)], 'block-size'],
  ])('no grid, or too large a one, is named (%#)', async (rows, rule) => {
    expect((await rendered(dungeon(rows))).at).toEqual([`a.md:3 ${rule}`]);
  });
});
