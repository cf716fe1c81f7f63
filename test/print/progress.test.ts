import { expect, test, vi } from 'vitest';
import { geometry, pageSetup } from '../../print/geometry.ts';
import { Layout } from '../../print/pages/break/layout.ts';
import { printSettings } from '../../src/model/settings/print.ts';

vi.hoisted(() => vi.stubGlobal('Range', Object));

// No manuscript is known to stall a page, so here the composer is one that never sets anything.
vi.mock('../../print/pages/break/compose.ts', () => ({
  compose: (_, flow) => ({
    arrangement: { spacing: { holds: 1 } },
    placed: [],
    rest: flow,
    room: { foot: 1, belowText: 1, beside: 0 },
  }),
}));
vi.mock('../../print/pages/break/fillers.ts', () => ({ FILLER: '', SPARE: '', growFiller() {} }));
vi.mock('../../print/pages/finish/hyphens.ts', () => ({ dropIdleHyphens() {} }));

test('a layout that makes no progress ends, with the chapter and line', async () => {
  vi.stubGlobal('window', {});
  const wrapper = { querySelector: () => null, querySelectorAll: () => [] };
  const pages = {
    all: [],
    keep() {},
    close() {},
    add: () => pages.all[pages.all.push({ wrapper }) - 1],
  };
  const block = {
    dataset: {},
    textContent: 'Words',
    getElementsByTagName: () => [],
    getAttribute: () => '12',
    matches: () => false,
    closest: () => ({ dataset: { file: 'caves.md' } }),
  };
  const setup = pageSetup(printSettings.parse({}), []);
  const layout = new Layout(pages, {}, setup, geometry(setup));
  await layout.setRun([block]);
  expect(layout.records.flatMap(({ messages }) => messages)).toMatchObject([
    { rule: 'print-stuck', severity: 'error', file: 'caves.md', line: 12 },
  ]);
});
