import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { expect, test } from 'vitest';
import { resolve } from '../../src/engine/cast.ts';
import { labelledIn } from '../../src/site/client/sheets/from-generator.ts';
import { load } from '../support/manuscript.ts';
import { rendered } from '../support/rendered.ts';

const book = (text) => load({ 'a.md': `# A\n\n${text}\n` });
const HAND = ':::generator{#hand}\n- **Grip** 1d1+2\n:::\n\n';

test.each([
  ['from=hnad', 'Grip', /Did you mean `hand`/],
  ['from=hand', 'Wits', /fills nothing.*\*\*Wits\*\*/],
])('a sheet with %s and %s gets its line', async (from, label, reason) => {
  const { messages } = await book(`${HAND}:::sheet{${from}}\n:stat[${label}]\n:::`);
  expect(messages).toMatchObject([
    { rule: 'sheet-from', line: 7, message: expect.stringMatching(reason) },
  ]);
});

test('a generator’s labels are read however they are written', async () => {
  const { tables } = await book(
    ':::generator\n- **Name:** Hob\n- **Grip** 1d1+2, **Wits**: 1d1\n- A loose line\n- **Kit** Rope\n- **Kit** Lamp\n:::',
  );
  const [[result]] = resolve({ table: tables[0].id, seed: 'a' }, () => tables[0]);
  expect(Object.fromEntries(labelledIn(result))).toEqual({
    name: ['Hob'],
    grip: ['3'],
    wits: ['1'],
    kit: ['Rope', 'Lamp'],
  });
});

test('a plain list in a choice can be ticked', async () => {
  const whole = await book(':::pick\n- **Run.** Fast.\n  - Or not\n- Hide\n:::');
  const ticks = selectAll('input', rendered(whole, 'web'));
  expect(ticks.map(({ properties }) => properties.ariaLabel)).toEqual(['Run', 'Hide']);
});

test('rows that would stretch the portrait pass beneath it', async () => {
  const stats = ['A', 'B', 'C', 'D'].map((name) => `:stat[${name}]{max}`).join(' ');
  const whole = await book(
    `:::sheet\n:field[Name] :field[Job] :field[Home]\n\n${stats}\n\n:clock[Heat]\n\n::portrait\n:::`,
  );
  const labels = (node) => selectAll('.block-label', node).map(toString).join();
  expect(selectAll('.sheet-head', rendered(whole, 'print')).map(labels)).toEqual([
    'Name,Job,Home,Portrait',
    'A,B,C,D,Heat',
  ]);
});

test('a sheet sets its opening beside the portrait, and its panels in two even columns', async () => {
  const parts = [
    ':field[Name]',
    '::portrait',
    '::slots[Kit]{count=8}',
    '### Moves',
    '- [ ] Run',
    ':field[Notes]{lines=4}',
    'A rule.',
  ];
  const whole = await book(`:::sheet\n${parts.join('\n\n')}\n:::`);
  const tree = rendered(whole, 'print');
  const labels = (node) => selectAll('.block-label', node).map(toString).join();
  expect(labels(select('.sheet-head', tree))).toBe('Name,Portrait');
  expect(selectAll('.sheet-column', tree).map(labels)).toEqual(['Kit', 'Moves,Notes']);
  expect(selectAll('.sheet-block > .sheet-panel', tree).map(toString)).toEqual(['A rule.']);
  expect([whole.chapters[0].worksheet, whole.messages]).toEqual([true, []]);
});
