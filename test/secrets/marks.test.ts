import * as fc from 'fast-check';
import { selectAll } from 'hast-util-select';
import { toHtml } from 'hast-util-to-html';
import { describe, expect, it } from 'vitest';
import { bookFor } from '../../src/model/for-edition.ts';
import { rolled } from '../tables/support.ts';
import { body, load, places, read } from '../support/manuscript.ts';
import { rendered } from '../support/rendered.ts';

const forPlayers = (files) => load(files, [], { players: true });
const told = async (text, name = 'a.md') => body((await forPlayers({ [name]: text })).chapters[0]);
const omens = (...rows) =>
  `| d${rows.length} | Omen |\n|-|-|\n${rows.map((row, at) => `| ${at + 1} | ${row} |\n`).join('')}`;

describe("a players' copy", () => {
  it.each([
    ['words', 'The reeve :secret[(a liar)] is kind :secret[today].', '<p>The reeve is kind.</p>'],
    ['a block', 'One\n\n:::secret[Truth]\nTwo\n:::\n\nThree', '<p>One</p><p>Three</p>'],
    ['a block left open', 'One\n\n:::secret\nTwo\n\n## Three', '<p>One</p>'],
    ['an item', '- One\n- :secret[Two]', '<ul><li>One</li></ul>'],
    ['a box that held nothing else', 'One\n\n:::note[Who]\n:secret[He]\n:::', '<p>One</p>'],
    [
      'part of a title',
      ':::note[Who :secret[lied]]\nOne\n:::',
      '<Aside kind="note"><p>Who</p><p>One</p></Aside>',
    ],
    ['part of a heading', 'One\n\n## Mill :secret[of lies]', '<p>One</p><h2 id="mill">Mill</h2>'],
    ['a table with no other row', `One\n\n${omens(':secret[A]', ':secret[B]')}`, '<p>One</p>'],
    ['a note written in a secret', 'One[^a]\n\n:::secret\n[^a]: Two\n:::', '<p>One</p>'],
  ])('loses %s', async (_, text, html) => expect(await told(text)).toBe(html));

  it('loses a row, and a column by its heading', async () => {
    const { tables } = await forPlayers({
      'a.md':
        '| d3 | Says | :secret[Truth] |\n|-|-|-|\n| 1 | Eels | No |\n| 2-3 | Crows :secret[lie] | Yes |\n| 4 | :secret[Wolves] | :secret[Yes] |',
    });
    expect(tables[0].columns).toEqual(['Says']);
    expect(
      tables[0].rows.map(({ cells }) =>
        cells
          .flat()
          .map(({ text }) => text)
          .join(''),
      ),
    ).toEqual(['Eels', 'Crows', 'Roll again']);
  });

  it('has plain text for a link to a secret, even where another heading takes its id', async () => {
    const book = await forPlayers({
      'a.md':
        '[one](#vault) [two](b.md) [three](b.md#key) [[b]]\n\n![[b#^t]]\n\n`dice: [[b^t]]`\n\n::roller{table=b/t}\n\n:::secret\n## Vault\n:::\n\n## Vault',
      'b.md': `---\nsecret: yes\n---\n## Key\n\n${omens('A', 'B')}\n^t`,
    });
    expect(body(book.chapters[0])).toBe(
      '<p><span>one</span> <span>two</span> <span>three</span> <span>b</span></p><h2 id="vault">Vault</h2>',
    );
    expect(places(book.messages)).toEqual(['a.md:1 secret-named']);
  });

  it('takes neither title nor id from a secret chapter', async () => {
    const files = {
      'index.md': '---\nsecret: true\n---\n# The Reeve Did It',
      'b.md': 'B',
      'c.md': 'C',
    };
    expect((await load(files)).title).toBe('The Reeve Did It');
    expect(JSON.stringify(await forPlayers(files))).not.toMatch(/reeve.did/i);
  });

  it('drops the code that only a secret used', async () => {
    const { chapters } = await forPlayers({
      'a.mdx':
        "import Map from './map.astro';\nimport './a.css';\nexport const who = 'Reeve';\nexport const both = 2;\nexport const Key = () => <Map />;\n\nOne {both}\n\n<Secret>\n<Key /> {who} {both}\n</Secret>",
    });
    const kept = chapters[0].tree.children.flatMap(({ data }) => data?.estree?.body ?? []);
    expect(JSON.stringify(chapters)).not.toContain('Reeve');
    expect(kept.map(({ loc }) => loc.start.line)).toEqual([2, 4]);
  });

  it.each(['secret: ture', 'secret: true\ntitle: "Open'])(
    'keeps a chapter back despite `%s`',
    async (matter) => {
      const { chapters } = await forPlayers({ 'a.md': 'A', 'b.md': `---\n${matter}\n---\nB` });
      expect(chapters.map(({ slug }) => slug)).toEqual(['a']);
    },
  );

  it.each([
    'He :secret[lied',
    'He :secret [lied]',
    'He :secret(lied)',
    '::secret\nHe lied\n::',
    ':secret\nHe lied\n:',
    ':::secrets\nHe lied\n:::',
    ':::secert\nHe lied\n:::',
    '<Secret>He lied</Secret>',
    '![A :secret[false] map](map.png)',
    ':secret[One] and :secret[two',
    'secret: true\n\n---',
  ])('is refused for %j, which an ordinary build warns of', async (text) => {
    const files = { 'a.md': `One\n\n${text}` };
    const unread = ({ messages }) => messages.filter(({ rule }) => rule === 'secret-unread');
    expect(unread(await forPlayers(files))).toMatchObject([{ line: 3, severity: 'error' }]);
    expect(unread(await load(files))).toMatchObject([{ severity: 'warning' }]);
  });

  it('takes no offence at marks in code or comments, or at the word', async () => {
    const text =
      'Note: secret doors. `:secret[a]` <!-- :secret[b] --> :secret[c :secret[d]]\n\n```\n:::secret\n```';
    expect((await forPlayers({ 'a.md': text })).messages).toEqual([]);
  });

  it('is the book that the author would have written without the secrets', async () => {
    const pieces = [
      (n) => `## Room ${n % 2}`,
      (n) => `Word${n}[^n${n}] and[^all].\n\n[^n${n}]: Note${n}`,
      (n) => `Roll 1d6 for word${n}.`,
      (n) => omens(`A${n}`, `B${n}`),
      (n) => `:::note[Title${n}]\nWord${n}\n:::`,
    ];
    const passages = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.boolean()), { maxLength: 7 });
    const seen = (book) => ({
      html: toHtml(rendered(book)).replace(/\s*\n\s*/g, ''),
      headings: book.chapters[0].headings,
      tables: book.tables.map(({ id, anchor, rows }) => ({ id, anchor, rows })),
    });
    await fc.assert(
      fc.asyncProperty(passages, async (parts) => {
        const write = (wrap) => ({
          'a.md': [
            '# A',
            ...parts.map(([piece, hidden], n) => (hidden ? wrap(piece(n)) : piece(n))),
            'End[^all]\n\n[^all]: Shared',
          ].join('\n\n'),
        });
        const cut = seen(await forPlayers(write((text) => `:::secret\n${text}\n:::`)));
        const plain = seen(await load(write(() => '')));
        const tidy = (each) => ({ ...each, html: each.html.replace(/ +<\/p>/g, '</p>') });
        expect(tidy(cut)).toEqual(tidy(plain));
      }),
      { seed: 16, numRuns: 40 },
    );
  });
});

it.each(['web', 'print'])(
  "an ordinary build marks each secret as the referee's, for %s",
  async (medium) => {
    const book = await load({
      'a.md':
        '---\nsecret: true\n---\n# A\n\nHe :secret[lied].\n\n:::secret\nTwice.\n:::\n\n:::secret\n## Vault\n:::',
      'book.yaml': 'words: { referee: SL, refereeOnly: Nur SL }',
    });
    const text = toHtml(rendered(book, medium))
      .replace(/<[^>]*>|\s/g, ' ')
      .replace(/ +/g, ' ');
    expect(text.trim()).toBe('A Nur SL He SL lied . Nur SL Twice. Nur SL Vault');
  },
);

it.each([
  ':::map{src=a.svg alt=A}\n- 1 10 10\n- :secret[2 50 50]\n:::',
  ':::hex-map\n| Hex | Terrain | Place |\n|-|-|-|\n| 0101 | hills | Mill |\n| 0201 | marsh | :secret[Lair] |\n:::',
  ':::hex-map\n| Hex | Terrain | :secret[Place] |\n|-|-|-|\n| 0101 | hills | |\n| 0201 | marsh | Lair |\n:::',
])("a map marks what is the referee's, and says so in its legend: %j", async (text) => {
  const files = { 'a.md': text, 'a.svg': '<svg viewBox="0 0 9 9"><rect/></svg>' };
  const [referee, players] = [await load(files), await forPlayers(files)].map((book) =>
    rendered(book, 'print'),
  );
  expect(selectAll('.map-stage [data-secret]', referee)).toHaveLength(1);
  expect(toHtml(selectAll('.map-legend', referee))).toContain('For the referee only');
  expect(toHtml(players)).not.toMatch(/secret|referee/i);
});

describe('an edition', () => {
  const editions = {
    'editions/player/edition.yaml': 'title: P',
    'editions/referee/edition.yaml': 'title: R',
  };
  const start = '# Start\n\nSee [the vault](2.md#vault).';

  it.each([
    ['in a block', ':::edition{id=referee}\n# The Reeve Did It\n## Vault\n:::'],
    ['by its front matter', '---\neditions: [referee]\n---\n# The Reeve Did It\n## Vault'],
  ])('has no trace of a chapter kept to another %s', async (_, hidden) => {
    const book = await load({ ...editions, '1.md': start, '2.md': hidden });
    const [player, referee] = book.editions.map((edition) => bookFor(book, edition));
    expect(player.chapters.map(body)).toEqual(['<p>See <span>the vault</span>.</p>']);
    expect(JSON.stringify(player)).not.toMatch(/Reeve/);
    expect(body(referee.chapters[0])).toContain('href="2.html#vault"');
    expect(book.messages).toEqual([]);
  });

  it('keeps the ids that it has in the whole book', async () => {
    const twice = ['referee', 'player'].map(
      (id) => `:::edition{id=${id}}\n## Omens\n\n${omens('A', 'B')}:::`,
    );
    const book = await load({ ...editions, 'a.md': `# A\n\n${twice.join('\n\n')}` });
    expect(bookFor(book, { id: 'player' }).tables.map(({ id }) => id)).toEqual(['a/omens-1']);
  });

  it('is named where front matter misspells it', async () => {
    const { messages } = await load({
      ...editions,
      '1.md': 'A',
      '2.md': '---\neditions: refree\n---\nB',
    });
    expect(messages).toMatchObject([
      { file: '2.md', line: 2, message: expect.stringContaining('`referee`?') },
    ]);
  });
});

it('labels a secret in a rolled result, and still rolls its dice', async () => {
  const { book } = await read(omens('Eels :secret[and 1d4 *pike*], boiled', ':secret[Wolves]'), {
    'book.yaml': "words: { referee: 'SL:' }",
  });
  const { id } = book.tables[0];
  expect(rolled(book.tables, id, { value: 1 })).toMatch(
    /^Eels \(SL: and \d \(1d4\) pike\), boiled$/,
  );
  expect(rolled(book.tables, id, { value: 2 })).toBe('(SL: Wolves)');
});

describe('whether a book has secrets', () => {
  it.each([
    [false, { 'a.md': 'A secret door. <!-- A note -->' }],
    [false, { 'a.md': 'A', 'editions/referee/edition.yaml': 'secret: false' }],
    [true, { 'a.md': 'A :secret[B]' }],
    [true, { 'a.md': 'A :secret[B' }],
    [true, { 'a.md': '<!-- B' }],
    [true, { 'a.mdx': 'A {[1].map((n) => <Secret>{n}</Secret>)}' }],
    [true, { 'a.md': 'A', 'b.md': '---\nsecret: true\n---\nB' }],
    [true, { 'a.md': 'A', 'editions/gm/edition.yaml': 'secret: true' }],
  ])('is %s in both copies of %j', async (expected, files) => {
    expect((await load(files)).hasSecrets).toBe(expected);
    expect((await forPlayers(files)).hasSecrets).toBe(expected);
  });
});

it.each([
  [{ 'editions/referee/edition.yaml': '', 'editions/open/edition.yaml': '' }, 'referee', 'open'],
  [{ 'editions/gm/edition.yaml': 'secret: true' }, 'gm', 'default'],
])('players have nothing of a secret edition in %j', async (editions, id, left) => {
  const book = await forPlayers({
    ...editions,
    'a.md': `Open :edition[LEAK]{id=${id}}`,
    'b.md': `---\neditions: [${id}]\n---\nLEAK`,
    'b/under.md': 'LEAK',
  });
  expect(book.editions.map(({ id }) => id)).toEqual([left]);
  expect(book.chapters.map(body)).toEqual(['<p>Open</p>']);
  expect(book.messages).toEqual([]);
});

it('keeps back the chapters under a secret one, unless they say otherwise', async () => {
  const files = {
    'gm/index.md': '---\nsecret: true\n---\n# Notes',
    'gm/deep/killer.md': 'He did',
    'gm/handout.md': '---\nsecret: false\n---\nA letter',
    'named.md': '---\nparent: Notes\n---\nShe did',
  };
  expect((await forPlayers(files)).chapters.map(({ slug }) => slug)).toEqual(['handout']);
  const marked = (await load(files)).chapters.filter((each) => body(each).includes('<Secret'));
  expect(marked).toHaveLength(3);
});
