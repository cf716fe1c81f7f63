import { expect, test } from 'vitest';
import { clipboard, DESK, doubleTap, inView, openLog, rollerOn, textOf } from '../reader.ts';

export function rolling(site) {
  async function open(id, options) {
    const page = await site.visit(`${id.split('/')[0]}.html`, options);
    return { page, ...rollerOn(page, id) };
  }

  test('a click shows the total and the result, lights the row, and is announced', async () => {
    const { page, die, result, lit } = await open('hoards/gems');
    await die.click();
    const [total, gem] = (await result.innerText()).trim().split(/\s+/);
    expect(gem).toBe(['Jet', 'Opal', 'Beryl', 'Garnet'][total - 1]);
    await textOf(lit).toBe(`${total} | ${gem}`);
    await textOf(page.locator('[aria-live=polite]')).toBe(`Gems: ${total}. ${gem}`);
  });

  test('a numbered list rolls too', async () => {
    const { lookUp, result, lit } = await open('meetings/rumours-d4');
    await lookUp(3);
    await textOf(result).toBe('3 The guild is broke.');
    await textOf(lit).toBe('The guild is broke.');
  });

  test('deep in a d100 table, the result shows in view and nothing moves', async () => {
    const { page, die, result, options, button, lit } = await open('hoards/salvage');
    const row = page.getByRole('cell', { name: 'Relic number 60' });
    await row.scrollIntoViewIfNeeded();
    const before = await row.boundingBox();
    // A tap at a point, since Playwright's own click would scroll to the die.
    const { x, y } = await die.boundingBox();
    await page.touchscreen.tap(x + 25, y + 25);
    await textOf(result).toMatch(/^(\d+) Relic number \1$/);
    expect(await row.boundingBox()).toEqual(before);
    expect((await result.boundingBox()).y).toBeCloseTo(57, -1);

    await options();
    await button('Show row').click();
    const { y: found } = await lit.first().boundingBox();
    expect(found).toBeGreaterThan(115);
    expect(found).toBeLessThan(740);
  });

  test('a long result lies over the table, and folds when the reader moves on', async () => {
    const { page, lookUp, result } = await open('meetings/strangers');
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    const before = await height();
    await lookUp(6);
    expect((await result.boundingBox()).height).toBeGreaterThan(100);
    expect(await height()).toBe(before);
    await page.keyboard.press('Escape');
    expect((await result.boundingBox()).height).toBeLessThan(56);
  });

  test.each([
    ['no-preference', ['tumble']],
    ['reduce', []],
  ])('with reduced motion at “%s”, the die plays %j', async (reducedMotion, expected) => {
    const { die } = await open('hoards/gems', { reducedMotion });
    const played = await die.evaluate((button) => {
      button.click();
      return button.getAnimations({ subtree: true }).map(({ animationName }) => animationName);
    });
    expect(played).toEqual(expected);
  });

  test('a real die’s number is looked up, with 0 for 100', async () => {
    const { lookUp, result } = await open('hoards/salvage');
    await lookUp(37);
    await textOf(result).toBe('37 Relic number 37');
    await lookUp('00');
    await textOf(result).toBe('100 Relic number 100');
  });

  test('a gap says so, in the book’s own words, and lights no neighbour', async () => {
    const { lookUp, result, lit } = await open('meetings/omens');
    await lookUp(5);
    await textOf(result).toBe('5 A sun’s twin');
    await lookUp(6);
    await textOf(result).toBe('6 Keine Zeile für 6.');
    expect(await lit.count()).toBe(0);
  });

  test('only a table whose keys pass its die has a modifier box', async () => {
    const { page, root, die, result } = await open('meetings/reaction');
    expect(await page.getByLabel('Modifier', { exact: true }).count()).toBe(1);
    await root.getByLabel('Modifier', { exact: true }).fill('10');
    await die.click();
    await textOf(result).toMatch(/^1(\d) \1 \+10 Friendly$/);
  });

  test('odds show on request, and follow the modifier', async () => {
    const { page, root, options } = await open('meetings/reaction');
    expect(await page.locator('.chance').count()).toBe(0);
    await (await options()).getByLabel('Show odds').check();
    await textOf(root.locator('.chance')).toBe('33.3% | 66.7% | 0%');
    await root.getByLabel('Modifier', { exact: true }).fill('3');
    await textOf(root.locator('.chance')).toBe('0% | 50% | 50%');
    await root.getByLabel('Show odds').uncheck();
    await (await rollerOn(page, 'meetings/weather').options()).getByLabel('Show odds').check();
    await textOf(page.locator('.chance')).toBe('16.7% | 66.7% | 16.7%');
  });

  test('the reader takes the row, one column, or a fresh roll for each', async () => {
    const { options, lookUp, die, result, lit } = await open('meetings/names');
    const take = (await options()).getByLabel('Take');
    await take.selectOption('The whole row');
    await lookUp(2);
    await textOf(result).toBe('2 Given Bram Family Crust');
    await take.selectOption('Family');
    await lookUp(3);
    await textOf(result).toBe('3 Family Dune');
    await textOf(lit).toBe('3 | Dune');
    await take.selectOption('A fresh roll for each column');
    await die.click();
    await textOf(result).toMatch(/^\d Given \w+ \d Family \w+$/);
  });

  test('a nested result shows its trace, and one part rerolls alone', async () => {
    const { lookUp, result } = await open('meetings/strangers');
    await lookUp(1);
    await textOf(result).toMatch(/^1 \d+ \(1d100\) pilgrims, carrying a gem \d \w+$/);
    const [count, gem] = [result.locator('.chip').first(), result.locator('.result .result')];
    const before = await Promise.all([count.innerText(), gem.innerText()]);
    await expect.poll(() => count.click().then(() => count.innerText())).not.toBe(before[0]);
    expect(await gem.innerText()).toBe(before[1]);

    const kept = await count.innerText();
    const again = gem.getByRole('button', { name: /^Roll again/ });
    await expect.poll(() => again.click().then(() => gem.innerText())).not.toBe(before[1]);
    expect(await count.innerText()).toBe(kept);
  });

  test('a page carries only the tables that it can reach', async () => {
    const carried = async (name) => {
      const page = await site.visit(name);
      const [json = '[]'] = await page.locator('#rollfold-tables').allTextContents();
      return JSON.parse(json).map(({ id }) => id);
    };
    expect(await carried('travel.html')).toEqual([]);
    expect(await carried('hoards.html')).toEqual(['hoards/salvage', 'hoards/gems']);
    const fromHoards = (await carried('meetings.html')).filter((id) => id.startsWith('hoards'));
    expect(fromHoards).toEqual(['hoards/gems']);
  });

  test('one click rolls a section’s tables, to read or copy together', async () => {
    const page = await site.visit('meetings.html');
    await page.locator('.heading:has(#on-the-road)').getByText('Roll all 2').click();
    await textOf(page.locator('.gathered li > .label')).toBe('Weather | Strangers');
    const sky = await rollerOn(page, 'meetings/weather').lit.last().innerText();
    await page.locator('.bubble').getByRole('button', { name: 'Copy' }).click();
    await expect
      .poll(() => clipboard(page))
      .toMatch(new RegExp(`^Weather: \\d+\\. ${sky}\nStrangers: \\d\\. .`));
  });

  test('dice in the text roll where they stand', async () => {
    const page = await site.visit('travel.html');
    await page.getByRole('button', { name: '2d6' }).press('Enter');
    const [total, ...faces] = (await page.locator('.bubble').innerText()).match(/\d+/g).map(Number);
    expect(faces).toHaveLength(2);
    expect(total).toBe(faces[0] + faces[1]);
  });

  test('a roller works by keyboard alone', async () => {
    const { page, die, result } = await open('hoards/salvage', DESK);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = (locator) => locator.evaluate((node) => node === document.activeElement);
    await press('Tab', 'Enter');
    for (let stop = 0; stop < 3 && !(await focused(die)); stop++) await press('Tab');
    await press('Space');
    await textOf(result).toMatch(/Relic number/);
    await press('Tab', 'Enter');
    await page.getByLabel('Your own roll').waitFor();
    await press('Tab', 'Tab', 'Tab', 'Tab', '7', 'Enter');
    await textOf(result).toBe('7 Relic number 7');
    await press('Escape');
    expect(await focused(page.getByRole('button', { name: 'Options: Salvage' }))).toBe(true);
  });

  test('markup in a table stays text, in the result, the clipboard and the log', async () => {
    const { page, lookUp, result, copy } = await open('meetings/graffiti');
    await lookUp(2);
    await textOf(result).toBe('2 </script><b id=bold>');
    await lookUp(1);
    expect(await copy('Copy result')).toBe('Graffiti (d2)\n1. <img src=x onerror=alert(1)>');
    await textOf((await openLog(page)).locator('.log-text')).toBe(
      '1 <img src=x onerror=alert(1)> | 2 </script><b id=bold>',
    );
    expect(await page.locator('img, #bold').count()).toBe(0);
  });

  test('where the clipboard is refused, the text is offered to select', async () => {
    const { page, lookUp, button } = await open('hoards/gems', { permissions: [] });
    await lookUp(2);
    await button('Copy result').click();
    expect(await page.locator('.notice textarea').inputValue()).toBe('Gems (d4)\n2. Opal');
  });

  test('each reroll arrow has a finger’s room, and all of it is its own', async () => {
    const { options, button, result } = await open('meetings/names');
    const form = await options();
    await form.getByLabel('Take').selectOption('A fresh roll for each column');
    await form.getByLabel('How many').fill('2');
    await button('Roll').tap();
    const strangers = await open('meetings/strangers');
    await strangers.lookUp(1);
    for (const shown of [result, strangers.result]) {
      const owned = await shown.locator('.chip').evaluateAll((chips) =>
        chips.flatMap((chip) => {
          chip.scrollIntoView({ block: 'center' });
          const { x, y, width, height } = chip.getBoundingClientRect();
          return [-20, 0, 20].map((down) =>
            chip.contains(document.elementFromPoint(x + width / 2, y + height / 2 + down)),
          );
        }),
      );
      expect(new Set(owned)).toEqual(new Set([true]));
    }
  });

  test('a double tap unfolds a result or opens the log, and does no more', async () => {
    const { page, lookUp, result } = await open('meetings/strangers');
    await lookUp(1);
    await page.keyboard.press('Escape');
    await doubleTap(result.locator('.chip').last());
    await doubleTap(page.locator('.masthead [popovertarget=rollfold-log]'));
    await inView(page.locator('.log li').first()).toBe(true);
    expect(await page.locator('.log li').count()).toBe(1);
  });

  test('many results open at the first, and “Show row” goes to its row', async () => {
    const { root, options, button, result } = await open('hoards/salvage');
    await (await options()).getByLabel('How many').fill('40');
    const first = result.locator('.total').first();
    for (let round = 0; round < 2; round++) {
      await button('Roll').press('Enter');
      await inView(first).toBe(true);
    }
    const name = `Relic number ${await first.innerText()}`;
    await button('Show row').tap();
    await inView(root.getByRole('cell', { name, exact: true })).toBe(true);
  });

  test('a count that can’t be rolled is refused, with the reason', async () => {
    const { page, options, die, result } = await open('hoards/gems');
    for (const count of ['0', '101', '1.5']) {
      await (await options()).getByLabel('How many').fill(count);
      await die.tap();
      await textOf(result).toBe('How many? Give a whole number from 1 to 100.');
    }
    expect(await (await openLog(page)).locator('li').count()).toBe(0);
  });

  test('long words in the options wrap, and none is cut off', async () => {
    const { options, lookUp, root } = await open('meetings/names');
    await (await options()).getByLabel('No repeats').check();
    await lookUp(1);
    const cut = await root.locator('form').evaluate((form) => {
      const parts = [...form.querySelectorAll('label, button, output')];
      for (const node of parts.flatMap((part) => [...part.childNodes])) {
        if (node.data?.trim()) node.data = 'Wahrscheinlichkeitsverteilung';
      }
      const { left, right } = form.getBoundingClientRect();
      return parts.flatMap((part) => {
        const box = part.getBoundingClientRect();
        const outside = box.left < left - 1 || box.right > right + 1;
        return box.width && (outside || part.scrollWidth > part.clientWidth + 1)
          ? part.outerHTML
          : [];
      });
    });
    expect(cut).toEqual([]);
  });
}
