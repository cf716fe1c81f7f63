import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { writeLink } from '../../../src/site/client/link.ts';
import { checkout, rollfold } from '../../support/book.ts';
import { openLog, rollerOn, textOf } from '../reader.ts';

const frozen = JSON.parse(
  readFileSync(path.join(checkout, 'test/released/formats/site-v1/links.json')),
);
const REPLAYED = 'This roll comes from a shared link.';

export function sharing(site, book) {
  test('a link replays a roll, rerolled parts and all, without logging it', async () => {
    const sender = rollerOn(await site.visit('meetings.html'), 'meetings/strangers');
    await sender.lookUp(6);
    await sender.result.locator('.chip').last().click();
    const sent = await sender.copy('Copy result');

    const page = await site.visit(await sender.copy('Copy link'));
    const receiver = rollerOn(page, 'meetings/strangers');
    await textOf(receiver.result.locator('.remark')).toBe(REPLAYED);
    expect((await receiver.result.boundingBox()).y).toBeLessThan(120);
    expect(await receiver.copy('Copy result')).toBe(sent);
    expect(await (await openLog(page)).locator('li').count()).toBe(0);
  });

  test.each(frozen)('a version 1 link still gives $result', async ({ link, result }) => {
    const page = await site.visit(link);
    await textOf(page.locator('.open .roller-result')).toBe(`${result} ${REPLAYED}`);
  });

  test.each(['meetings/strangers', 'hoards/salvage'])(
    'the browser rolls %s as the command line does, from one seed',
    async (id) => {
      const roller = rollerOn(await site.visit(`${id.split('/')[0]}.html`), id);
      await (await roller.options()).getByLabel('How many').fill('20');
      await roller.button('Roll').click();
      const seed = new URLSearchParams(await roller.copy('Copy link')).get('seed');
      const flags = ['--book', book, '--seed', seed, '--times', '20', '--json'];
      const rolls = JSON.parse((await rollfold(['roll', id, ...flags])).stdout);
      const lines = (await roller.copy('Copy result')).split('\n').slice(1);
      expect(lines).toHaveLength(20);
      expect(lines).toEqual(rolls.map(({ total, text }) => `${total}. ${text}`));
    },
  );

  test('a link to a table that has moved finds it on the referee’s screen', async () => {
    const page = await site.visit('index.html');
    await page.goto(site.url + frozen[0].link.replace(/^\w+/, 'travel'), { waitUntil: 'commit' });
    await page.waitForURL(/referee-screen/);
    await textOf(page.locator('.open .roller-result')).toBe(`${frozen[0].result} ${REPLAYED}`);
  });

  test('a link that is damaged, too new or to a lost table gets a message', async () => {
    const [name, sound] = frozen[0].link.split(/(?=#)/);
    const markup = '<img src=x onerror=alert(1)>';
    const forged = (cast) => writeLink({ table: 'meetings/strangers', seed: 's', ...cast }, 'x');
    const page = await site.visit(name);
    for (const [fragment, message] of [
      [sound.slice(0, -1), /damaged/],
      [sound.slice(0, 20), /damaged/],
      [sound.replace('seed=', 'seed=x'), /damaged/],
      ['#roll=%E0%A4%A', /damaged/],
      [forged({ value: markup }), /damaged/],
      [forged({ rerolls: [markup] }), /damaged/],
      [forged({ times: 1e9 }), /damaged/],
      [sound.replace('roll=1', 'roll=4'), /newer version/],
      [forged({ table: markup }), /no longer in the book/],
    ]) {
      await page.evaluate((hash) => void (location.hash = hash), fragment);
      const notice = page.locator('.notice:popover-open');
      await expect.poll(() => notice.innerText()).toMatch(message);
      expect(await page.locator('.result, img').count()).toBe(0);
      await notice.getByRole('button', { name: 'Close' }).click();
    }
  });
}
