import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/site/client/link.ts';
import { table } from '../tables/support.ts';
import { build, folder } from '../support/book.ts';
import { reader, rollerOn, textOf } from './reader.ts';

const trades = table(
  'd3|Trade|Tool',
  '1|eeler|spear',
  '2|eeler|spear',
  `3|eeler|${'net '.repeat(9000)}`,
);
const site = reader(() =>
  build(
    folder({
      'a.md': `# A

:::generator[A stranger]{#stranger}
*I* am a [trade](b.md#trades) with 1d1000000 pennies and 1d1000000 fleas.
:::

:::generator[A seller]{#seller}
It is sold by the [trade](b.md#trades).
:::

You meet a \`dice: [[b#Trades]]|Trade\` today.
`,
      'b.md': `# B\n\n## Trades\n${trades}`,
    }),
    ...['--only', 'site'],
  ),
);

test('a generator rolls from the shared tables, rerolls one word, and replays', async () => {
  const page = await site.visit('a.html');
  expect(await page.locator('#rollfold-tables').textContent()).not.toContain('eeler');
  const roller = rollerOn(page, 'stranger');
  await page.getByRole('button', { name: 'Roll: A stranger' }).click();
  await textOf(roller.result).toMatch(/^I am an eeler with \d+ pennies and \d+ fleas\.$/);
  await textOf(roller.result.locator('em')).toBe('I');

  const words = roller.result.locator('.chip');
  const [, pennies, fleas] = await words.allTextContents();
  await words.last().click();
  const after = await words.allTextContents();
  expect([after[1], after[2] === fleas]).toEqual([pennies, false]);

  const shared = rollerOn(await site.visit(await roller.copy('Copy link')), 'stranger');
  await expect.poll(() => shared.result.locator('.chip').allTextContents()).toEqual(after);
});

test('a call in running text is rolled in its place', async () => {
  const page = await site.visit('a.html');
  await textOf(page.locator('p:has(.call)')).toBe('You meet an eeler today.');
});

test('a version 1 link to a draw without repeats stays one', () => {
  const cast = { table: 'a', seed: 's', drawn: [1] };
  const first = writeLink({ ...cast, nestedRepeats: true }, 'abc');
  expect(first).toMatch(/^#roll=1&table=a&seed=s&drawn=1&stamp=abc&/);
  expect(readLink(first).cast.nestedRepeats).toBe(true);
  expect(readLink(writeLink(cast, 'abc')).cast.nestedRepeats).toBeUndefined();
});

test('at no width does a line of a result begin with its full stop', async () => {
  const page = await site.visit('a.html');
  const roller = rollerOn(page, 'seller');
  await roller.die.click();
  const drops = await roller.result.locator('.sentence').evaluate((sentence) => {
    const word = sentence.querySelector('.chip');
    const stop = new Range();
    stop.selectNode(word.nextSibling);
    return Array.from({ length: 200 }, (_, more) => {
      sentence.style.cssText = `display: block; width: ${40 + more}px`;
      return stop.getBoundingClientRect().bottom - word.getBoundingClientRect().bottom;
    });
  });
  expect(Math.max(...drops)).toBeLessThan(5);
});
