import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { build, checkout } from '../support/book.ts';
import { violations } from './axe.ts';
import { reader, rollerOn, textOf } from './reader.ts';

const template = path.join(checkout, 'templates/game');
const files = readdirSync(template).map((name) => [name, readFileSync(path.join(template, name))]);
const site = reader(() =>
  build(
    {
      ...Object.fromEntries(files),
      '11-locks.md':
        '# Locks\n\n| 2d6+Grip | It |\n|-|-|\n| 6 or less | Holds |\n| 7–19 | Bends |\n| 20+ | Bursts |\n\nThen hold on for d6+Air.\n',
    },
    '--only',
    'site',
  ),
);

const field = (page, name) => page.getByLabel(name, { exact: true });
const press = (page, name) =>
  page.getByRole('button', { name, exact: true }).first().press('Enter');

async function withGrip(grip, address) {
  const page = await site.visit('staff-card.html');
  await press(page, 'Roll a character');
  await expect.poll(() => field(page, 'Name').inputValue()).not.toBe('');
  await field(page, 'Grip').fill(grip);
  await page.goto(new URL(address, site.url).href);
  return page;
}

describe('a move', () => {
  test('asks for the number where there is no character', async () => {
    const page = await site.visit('moves.html');
    await press(page, '2d6+Grip');
    await field(page, 'Grip').fill('-9');
    await page.keyboard.press('Enter');
    await textOf(page.locator('.lit')).toMatch(/^6- It has you/);
    await textOf(page.locator('.bubble')).toMatch(/Grip −9 10\+ 0% 7–9 0% ≤6 100%$/);
    expect(await violations(page)).toEqual([]);
  });

  test("adds the current character's, on any page", async () => {
    const page = await withGrip('+9', 'the-lugger.html');
    await press(page, '2d6+Grip');
    await textOf(page.locator('.lit')).toBe('On a 10+, it even shuts again.');
  });

  test('may be a table, whose modifier the reader can overrule', async () => {
    const page = await withGrip('18', 'locks.html');
    const { die, result, root } = rollerOn(page, 'locks/locks');
    await die.press('Enter');
    await textOf(result).toMatch(/Bursts/);
    await root.getByLabel(/Grip/).fill('-7');
    await die.press('Enter');
    await textOf(result).toMatch(/Holds/);
  });
});

test('a track adds its ticks, but none that the author has taken away', async () => {
  const page = await withGrip('0', 'locks.html');
  await page.evaluate(() => {
    const [key] = Object.keys(localStorage).filter((name) => name.includes(':sheets'));
    localStorage[key] = localStorage[key].replace('[0,1,2,3]', '[0,1,2,3,4,5]');
  });
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('3,4,5]');
  await press(page, 'd6+Air');
  await textOf(page.locator('.bubble .added')).toBe('Air +4');
});

test('a reroll of a repeated word changes it everywhere', async () => {
  const page = await site.visit('hiring.html');
  const { die, result } = rollerOn(page, 'carrier');
  await die.press('Enter');
  const names = new Set();
  while (names.size < 2) {
    await result
      .getByRole('button', { name: /\(Given\)$/ })
      .last()
      .press('Enter');
    const [, first, again] = /Name (\w+).*Notes (\w+)/s.exec(await result.textContent());
    expect(again).toBe(first);
    names.add(first);
  }
});

test('a linked stat block shows in place, and its dice roll', async () => {
  const page = await site.visit('first-delivery.html');
  await page.getByRole('link', { name: 'claim jumper', exact: true }).tap();
  const block = page.getByRole('group', { name: 'claim jumper' });
  await textOf(block).toMatch(/Hull 8.*practised the signature/);
  expect(await violations(page)).toEqual([]);
  await block.getByRole('button', { name: 'd6' }).tap();
  await textOf(page.locator('.bubble > .total')).toMatch(/^[1-6]$/);
  await block.getByRole('link', { name: 'Show in the text' }).press('Enter');
  await page.waitForURL(/hazards\.html#claim-jumper$/);
});

test('a catalogue sorts and filters', async () => {
  const page = await site.visit('hazards.html');
  const hulls = page.locator('.catalogue tr:visible td:nth-child(2)');
  await press(page, 'Hull');
  await textOf(hulls).toBe('1 | 6 | 8 | 12');
  await press(page, 'Hull');
  await field(page, 'Filter').fill('D6');
  await textOf(hulls).toBe('8 | 6');
  expect(await violations(page)).toEqual([]);
});
