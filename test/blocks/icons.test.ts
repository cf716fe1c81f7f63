import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { iconCredit } from '../../src/blocks/icons/credit.ts';
import { illustration } from '../../src/blocks/icons/illustration.ts';
import { searchIcons } from '../../src/blocks/icons/search.ts';
import { iconsForTitle, SUBJECTS } from '../../src/blocks/icons/subjects.ts';
import { readIcon } from '../../src/book/icons.ts';
import { loadBook } from '../../src/book/load.ts';
import { memorySource } from '../../src/book/memory-source.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { MANNERS } from '../../src/model/look.ts';
import { prepareAssets } from '../../src/theme/assets.ts';
import { load, places } from '../support/manuscript.ts';
import { rendered } from './support.ts';
import { selectAll } from 'hast-util-select';
import { renderChapter } from '../../src/render/chapters.ts';

const USES = {
  '.glyph': 'A :icon[crab].',
  '.art[data-icon] svg': '::art{icon=crab place=spot}',
  '.stat-block .icon-badge svg': ':::stat-block[Crab]{icon=crab}\nHP 3\n:::',
  '.stat-line .icon-badge svg': ':::stat-block[Crab]{icon=crab compact}\nHP 3\n:::',
  '.aside .icon-badge svg': ':::aside{icon=crab}\nMind it.\n:::',
  '.card-picture .illustration':
    ':::cards\n| Card | Text |\n| - | - |\n| :icon[crab] Crab | Nips |\n:::',
};

describe('an icon', () => {
  test.each(Object.entries(USES))(
    'is drawn as %s, shipped alone and credited',
    async (selector, text) => {
      const { all, at, book, context } = await rendered(`# A\n\n${text}`);
      expect([at, all(selector).length, Object.keys(book.icons)]).toEqual([[], 1, ['crab']]);
      expect(iconCredit(context)).toMatch(
        /game-icons\.net.*Lorc.*creativecommons\.org\/licenses\/by\/3\.0/,
      );
    },
  );

  test('is credited from within an SVG file', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><use href="icon:game-icons/crab"/></svg>';
    const book = await load({ 'a.md': '# A\n\n![A crab](c.svg)', 'c.svg': svg });
    expect(
      iconCredit({ book, assets: await prepareAssets(book, book.editions[0], [], nodeHost) }),
    ).toContain('CC BY');
  });

  test('costs a book with none neither a credit nor a look at the set', async () => {
    const book = await loadBook(memorySource({ 'a.md': '# A' }), { ...nodeHost, icons: undefined });
    expect(iconCredit({ book, assets: {} })).toBeUndefined();
  });

  test('that is secret is not shipped to players', async () => {
    const book = await load({ 'a.md': '# A\n\nSo :secret[:icon[crab]] :icon[goose]' }, [], {
      players: true,
    });
    expect(Object.keys(book.icons)).toEqual(['goose']);
  });

  test('with a wrong name gets the nearest as a mend, wherever it is named', async () => {
    const { messages } = await load({
      'a.md': '---\nicon: carb\n---\n# A\n\n:icon[carb]\n\n::art{icon=carb}',
      'book.yaml': 'cover: { icon: carb }',
    });
    expect(places(messages)).toEqual(
      ['book.yaml:1', 'a.md:2', 'a.md:6', 'a.md:8'].map((at) => `${at} icon-name`),
    );
    expect(messages.map(({ mends }) => mends[0].edits[0].text)).toEqual(Array(4).fill('crab'));
  });

  test('is flat vector art, and differs in each manner', () => {
    const drawn = MANNERS.map((manner) =>
      toHtml(illustration([readIcon('heron', nodeHost)], manner, 'band').svg),
    );
    expect(new Set(drawn).size).toBe(MANNERS.length);
    expect(drawn.join()).not.toMatch(/NaN|undefined|<(image|mask|filter)|opacity/);
  });
});

test.each([
  ['crab', 'crab'],
  ['Dragon Head', 'dragon-head'],
  ['dragn hed', 'dragon-head'],
  ['spellbook', 'spell-book'],
  ['zzzzqq', undefined],
])('a search for %s finds %s first', (query, name) =>
  expect(searchIcons(query, nodeHost.icons.names())[0]).toBe(name),
);

describe('an ornament', () => {
  test.each([
    ['Weapons', 'crossed-swords'],
    ['Chapter 3: Weapons & Armour', 'crossed-swords'],
    ['Monsters A–Z', 'dragon-head'],
    ['The Bestiary', 'dragon-head'],
    ['The Magic Mountain', undefined],
    ['Death & Taxes', undefined],
    ['Introduction', undefined],
  ])('for %s is %s', (title, icon) =>
    expect(iconsForTitle(title, false)?.split(' ')[0]).toBe(icon),
  );

  test('is never a sword in science fiction, and always exists', () => {
    expect([iconsForTitle('Weapons', true), iconsForTitle('Castles', true)]).toEqual([
      'ray-gun ammo-box',
      undefined,
    ]);
    expect(
      SUBJECTS.flatMap(([, ...icons]) => icons.join(' ').split(' ')).filter(
        (name) => !readIcon(name, nodeHost),
      ),
    ).toEqual([]);
  });

  test.each([
    ['', [], ['crystal-ball', 'wizard-staff']],
    ['icon: crab', [], ['crab']],
    ['icon: none', [], []],
    ['', ['titleIcons=false'], []],
    ['', ['language=fr'], []],
  ])('obeys %j and %j', async (matter, set, icons) => {
    const book = await load({ 'a.md': `---\n${matter}\n---\n# Magic` }, set);
    expect(Object.keys(book.icons)).toEqual(icons);
  });
});

test('a book of one chapter gets a picture for each subject among its sections', async () => {
  const { book, context } = await rendered(
    '# A\n\n## Magic\n\n## Aims\n\n## 100 Spells (d100)\n\n## Sorcery',
  );
  const pieces = selectAll('h2, .headpiece', renderChapter(book.chapters[0], context));
  expect(pieces.map(({ properties }) => properties.id)).toEqual([
    'magic',
    undefined,
    'aims',
    '100-spells-d100',
    undefined,
    'sorcery',
  ]);
});

test('a result that is only an icon is rolled as its name', async () => {
  const { book } = await rendered(
    '# A\n\n| d2 | Sign |\n| - | - |\n| 1 | :icon[dragon-head] |\n| 2 | :icon[goose] Honk |',
  );
  const rows = JSON.stringify(book.tables[0].rows);
  expect([rows.includes('dragon head'), rows.includes('goose')]).toEqual([true, false]);
});
