import { expect, test } from 'vitest';
import { inView, rollerOn, textOf } from '../reader.ts';

export function drawing(site) {
  /** A roller with “No repeats” ticked. */
  async function deck(id, tab) {
    const page = tab ?? (await site.visit(`${id.split('/')[0]}.html`));
    const roller = rollerOn(page, id);
    await (await roller.options()).getByLabel('No repeats').check();
    const [struck, left] = ['.drawn[data-column]', 'output'].map((css) => roller.root.locator(css));
    return { page, struck, left, ...roller };
  }

  test('draws without repeats strike rows out, across a reload, until reset', async () => {
    const { page, root, options, button, die, result, struck } = await deck('hoards/gems');
    await root.getByLabel('How many').fill('3');
    await button('Roll').click();
    const drawn = await result.locator('.cell').allInnerTexts();
    expect(new Set(drawn).size).toBe(3);
    await textOf(root.locator('output')).toBe('1 left');

    await page.reload();
    expect((await struck.allInnerTexts()).sort()).toEqual(drawn.map((gem) => gem.trim()).sort());
    const line = await struck.first().evaluate((cell) => getComputedStyle(cell).textDecorationLine);
    expect(line).toBe('line-through');
    await die.click();
    await textOf(struck).toBe('Jet | Opal | Beryl | Garnet');
    await die.click();
    await textOf(result).toMatch(/^Every row has been drawn/);
    await options();
    await button('Reset').click();
    expect(await struck.count()).toBe(0);
  });

  test('after Reset, rerolling part of the old result strikes nothing out', async () => {
    const { lookUp, button, result, left } = await deck('meetings/strangers');
    await lookUp(4);
    await lookUp(1);
    await textOf(left).toBe('1 left');
    await button('Reset').press('Enter');
    await result.locator('.chip').first().tap();
    await textOf(left).toBe('3 left');
  });

  test('drawn rows stay drawn when the author has moved them', async () => {
    const data = [
      {
        table: 'hoards/gems',
        stamp: 'older',
        rows: [0, 1],
        said: [
          ['Beryl', ''],
          ['Paste', ''],
        ],
      },
    ];
    const page = await site.visit('hoards.html');
    await page.evaluate(
      (saved) => (localStorage[`rollfold:${document.documentElement.dataset.book}:draws`] = saved),
      JSON.stringify({ version: 2, data }),
    );
    await page.reload();
    await textOf(page.locator('.drawn[data-column]')).toBe('Beryl');
  });

  test('options open in sight, below a long result', async () => {
    const { page, root, button } = await deck('meetings/strangers');
    await root.getByLabel('No repeats').uncheck();
    await root.getByLabel('How many').fill('40');
    await button('Roll').press('Enter');
    await page.keyboard.press('Escape');
    await root.getByRole('button', { name: /^Options/ }).press('Enter');
    await inView(root.getByLabel('How many')).toBe(true);
  });

  test('two tabs draw from one deck', async () => {
    const first = await deck('meetings/strangers');
    await first.lookUp(1);
    const tab = await first.page.context().newPage();
    await tab.goto(first.page.url());
    const second = await deck('meetings/strangers', tab);
    await second.lookUp(4);
    await textOf(first.struck).toMatch(/pilgrims.* A lone carter$/);
    await first.result.locator('.chip').first().tap();
    await textOf(first.left).toBe('1 left');
    await second.button('Reset').tap();
    await textOf(first.left).toBe('3 left');
  });

  test('word that the rows have run out agrees with the count', async () => {
    const { root, button, result, left } = await deck('meetings/reaction');
    await root.getByLabel('How many').fill('3');
    await button('Roll').tap();
    await textOf(left).toBe('1 left');
    await textOf(result.locator('.remark')).toMatch(/^The rows that are left cannot/);
    await root.getByLabel('Modifier', { exact: true }).fill('6');
    await button('Roll').tap();
    await textOf(left).toBe('0 left');
    await textOf(result.locator('.remark')).toMatch(/^Every row has been drawn/);
    await button('Reset').press('Enter');
    await textOf(result.locator('.remark')).toBe('');
  });
}
