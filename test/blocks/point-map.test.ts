import * as fc from 'fast-check';
import { toHtml } from 'hast-util-to-html';
import { describe, expect, test } from 'vitest';
import { layOut, loadLayout } from '../../src/blocks/maps/graph/layout.ts';
import { readMermaid } from '../../src/blocks/maps/graph/mermaid.ts';
import { rendered } from './support.ts';

const map = (rows, props = '') =>
  `# A\n\n:::point-map[Levels]${props}\n| From | To | Way |\n| - | - | - |\n${rows.join('\n')}\n\n:::\n\n## Mill\n\nNo sails.\n`;
const WAYS = ['| :icon[windmill] [Mill](#mill) | Gibbet | 2 hours |', '| gibbet | Sea | by boat |'];

describe('a point map', () => {
  test('draws each place once, with its link, icon and ways', async () => {
    const { at, texts, one, all } = await rendered(map(WAYS), 'web');
    expect([at, texts('.map-place-mark'), all('.map-way').length, all('.map-icon').length]).toEqual(
      [[], ['Mill', 'Gibbet', 'Sea'], 2, 1],
    );
    expect(one('.graph a').properties.href).toBe('a.html#mill');
    expect(one('.graph').properties.ariaLabel).toBe(
      'Levels. Mill leads to Gibbet (2 hours). Gibbet leads to Sea (by boat).',
    );
  });

  test('with arrows is a flowchart', async () => {
    const { one, all } = await rendered(map(WAYS, '{arrows}'));
    expect([one('.map').properties.dataKind, all('.map-way > path').length]).toEqual(['flow', 4]);
  });

  test.each([
    '| Sea | :secret[Cave] | tunnel |',
    '| :secret[Sea] | :secret[Mill] | :secret[tunnel] |',
  ])('marks %s for the referee, and leaves players no trace', async (row) => {
    const text = map([...WAYS, row]);
    expect((await rendered(text)).all('.map-way [data-secret]')).toHaveLength(1);
    const cut = await rendered(text, 'print', {}, { players: true });
    expect(toHtml(cut.one('.map'))).toBe(toHtml((await rendered(map(WAYS))).one('.map')));
  });

  test('has no name or label over another', async () => {
    await loadLayout();
    const words = fc.string({ unit: fc.constantFrom(...'abW '), maxLength: 24 });
    const way = fc.record({ from: fc.nat(8), to: fc.nat(8), label: words, heads: fc.constant(0) });
    const places = fc.array(fc.record({ name: words, shape: fc.constant('box') }), {
      minLength: 9,
      maxLength: 9,
    });
    fc.assert(
      fc.property(
        fc.record({ places, ways: fc.array(way, { maxLength: 14 }), isFlow: fc.boolean() }),
        (graph) => {
          const layout = layOut(graph);
          const boxes = [...layout.places, ...layout.ways.map(({ label }) => label)].filter(
            ({ size }) => size[0] > 0,
          );
          const overlap = (a, b) =>
            [0, 1].every(
              (axis) => !(Math.abs(a.at[axis] - b.at[axis]) >= (a.size[axis] + b.size[axis]) / 2),
            );
          expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
          expect(layout.ways.flatMap(({ points }) => points.flat()).every(Number.isFinite)).toBe(
            true,
          );
        },
      ),
      { seed: 26, numRuns: 40 },
    );
  });
});

describe('a Mermaid fence', () => {
  test('is read with its shapes, labels, chains and styles', () => {
    const { places, ways, direction } = readMermaid(
      'flowchart LR\n%% note\nA([Go]) --> B{"Safe; sure?"}; B -- yes --> C & D-1\nB-.->|no| A\nC <==> D-1 --- A\nstyle A fill:#f00',
    );
    expect([direction, places.map(({ name, shape }) => `${name} ${shape}`)]).toEqual([
      'LR',
      ['Go round', 'Safe; sure? decision', 'C box', 'D-1 box'],
    ]);
    expect(ways.map((way) => Object.values(way).join())).toEqual([
      '0,1,,1,',
      '1,2,yes,1,',
      '1,3,yes,1,',
      '1,0,no,1,dotted',
      '2,3,,2,thick',
      '3,0,,0,',
    ]);
  });

  test.each([
    ['', ''],
    [':::point-map[Plot]\n', '\n:::'],
  ])('is drawn, alone or under a title', async (open, close) => {
    const { at, texts, all } = await rendered(
      `# A\n\n${open}\`\`\`mermaid\ngraph TD\nA[<Inn>] --> B\n\`\`\`${close}`,
    );
    expect([at, texts('.map-place-mark'), all('pre')]).toEqual([[], ['<Inn>', 'B'], []]);
  });

  test.each(['sequenceDiagram\nA->>B: hi', 'graph TD\nsubgraph Town\nA-->B\nend'])(
    'stays as code where part would be lost: %j',
    async (source) => {
      const { at, all } = await rendered(`# A\n\n\`\`\`mermaid\n${source}\n\`\`\``);
      expect([at.length, all('pre').length, all('.map')]).toEqual([1, 1, []]);
    },
  );

  test('names the line that it can’t read', async () => {
    const { at, book } = await rendered(
      '# A\n\n```mermaid\ngraph TD\n%% x\nA-->B\nB-->C((Miss\n```',
    );
    expect(at).toEqual(['a.md:7 foreign-syntax']);
    expect(book.messages[0].message).toContain('`B-->C((Miss`');
  });
});

describe('a hex map', () => {
  const hexes = (lines) =>
    `# A\n\n:::hex-map\n| Hex | Terrain |\n| - | - |\n| 0101 | :icon[reactor] Reactor |\n| 0201 | marsh |\n\n${lines}\n:::`;

  test.each(['road 0101 0201', 'Road: 0101-0201', 'road: 1-1 -> 2-1', 'road: 0101 – 0201'])(
    'reads “%s”',
    async (line) => {
      const { at, all } = await rendered(hexes(`- ${line}`));
      expect([at, all('.hex-route path').length]).toEqual([[], 2]);
    },
  );

  test('takes icons, rivers and roads, and keeps the rest of its list', async () => {
    const { at, texts, all } = await rendered(
      hexes('- river: 0101 0201\n- Road: 0101, 0201\n- Six miles each'),
    );
    expect([at, texts('.hex-legend > span'), texts('.map li')]).toEqual([
      [],
      ['Reactor', 'marsh', 'River', 'Road'],
      ['Six miles each'],
    ]);
    expect([all('.hexes .hex-icon').length, all('.hex-route').length]).toEqual([1, 2]);
  });

  test('names a hex that a river misses, and keeps a secret road from players', async () => {
    expect((await rendered(hexes('- river: 0101 0909'))).at).toEqual(['a.md:9 hex-number']);
    const { tree } = await rendered(
      hexes('- :secret[road: 0101 0201]'),
      'print',
      {},
      { players: true },
    );
    expect(toHtml(tree)).not.toMatch(/road/i);
  });
});
