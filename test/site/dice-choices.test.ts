import { expect, test } from 'vitest';
import { build, folder } from '../support/book.ts';
import { keyed, table, upTo } from '../tables/support.ts';
import { reader, rollerOn, textOf } from './reader.ts';

const chapter = `# A

## Action

Roll a d6 for each point of Skill and take the highest.
${table('d6|Outcome', '1-5|Fail', '6|Win')}
## Gifts
${table('d4, d6 or d4+4|Gift', keyed(upTo(8)))}`;
const site = reader(() => build(folder({ 'a.md': chapter }), '--only', 'site'));

test('a reader sets the size of a pool, and its odds and its link follow', async () => {
  const page = await site.visit('a.html');
  const roller = page.locator('[data-tables="a/action"]');
  await roller.locator('.roller-more').click();
  await roller.locator('[name=odds]').check();
  await textOf(roller.locator('.chance')).toBe('83.3% | 16.7%');
  await roller.getByLabel('Number of dice').selectOption('3d6');
  await textOf(roller.locator('.chance')).toBe('57.9% | 42.1%');

  await roller.locator('.die').click();
  const { link, title } = await roller.evaluate(({ shown }) => shown);
  expect([link, title]).toEqual([expect.stringMatching(/roll=3.*dice=3d6kh1/), 'Action (3d6kh1)']);
  const text = await roller.evaluate(({ shown }) => shown.text);
  const again = (await site.visit(link)).locator('[data-tables="a/action"]');
  await expect.poll(() => again.evaluate(({ shown }) => shown?.text)).toBe(text);
});

test('each choice of dice has a button', async () => {
  const page = await site.visit('a.html');
  await page.getByRole('button', { name: 'Roll d4+4: Gifts' }).click();
  await textOf(rollerOn(page, 'a/gifts').result.locator('.total')).toMatch(/^[5-8]$/);
});
