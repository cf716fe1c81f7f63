import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { By, Key, until } from 'selenium-webdriver';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { build, checkout, folder } from '../support/book.ts';
import { serve } from '../support/site.ts';
import { openFirefox, openWebKit } from './drivers.ts';

let dir, server;
beforeAll(async () => {
  dir = await build(path.join(checkout, 'test/fixtures/browsers'), '--only', 'site');
  server = await serve(dir);
});
afterAll(() => server?.close());

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('in %s', (name, open) => {
  const downloads = folder();
  let driver, close;

  const find = (css) => driver.wait(until.elementLocated(By.css(css)), 15_000);
  const read = (css) =>
    driver.executeScript(
      (selector) => [...document.querySelectorAll(selector)].map((node) => node.innerText),
      css,
    );
  const textOf = (css) =>
    expect.poll(async () => (await read(css)).join(' | ').replace(/\s+/g, ' ').trim());
  async function press(css) {
    const control = await find(css);
    // WebDriver would leave it under the masthead.
    await driver.executeScript((node) => node.scrollIntoView({ block: 'center' }), control);
    await control.click();
  }
  async function visit(address) {
    await driver.get(address);
    await textOf('.verdict').toMatch(/meals/);
  }
  async function lookUp(value) {
    await press('.roller-more');
    await (await find('[name=value]')).sendKeys(value, Key.ENTER);
  }

  beforeAll(async () => {
    ({ driver, close } = await open(downloads));
    await driver.manage().window().setRect({ width: 500, height: 900 });
  });
  afterAll(() => close?.());
  beforeEach(async () => {
    await driver.get(`${server.url}road.html`);
    await driver.executeScript('localStorage.clear()');
    await visit(`${server.url}camp.html`);
  });

  test('a table and dice in the text roll, and the log keeps both', async () => {
    await press('.roller .die');
    await textOf('.roller-result').toMatch(/^(1 Samphire|2 A hare|3 .*plover|4 Wild garlic)$/);
    await textOf('.lit').toMatch(/^\d \| \w/);
    await press('rollfold-dice');
    await textOf('.bubble').toMatch(/^\d+ \d \d$/);
    await press('[popovertarget=rollfold-log]');
    await textOf('.log-title').toBe('2d6 | Forage (d4)');
  });

  test('the options look up a roll, show odds and draw without repeats', async () => {
    await lookUp('2');
    await textOf('.roller-result').toBe('2 A hare');
    await press('[name=odds]');
    await textOf('.chance').toBe('25% | 25% | 25% | 25%');
    await press('[name=unique]');
    await press('.roller-options [name=roll]');
    await textOf('[name=left]').toBe('3 left');
  });

  test('a search leads to its match', async () => {
    await press('#rollfold-find');
    const box = await find('.search input');
    await box.sendKeys('lantern');
    await textOf('.search mark').toMatch(/^lantern/);
    // The list may still answer a part of the word, and be replaced before a click.
    await box.sendKeys(Key.ENTER);
    await textOf('mark.match').toBe('lantern');
  });

  test('the dark scheme changes the paper', async () => {
    const paper = () =>
      driver.executeScript('return getComputedStyle(document.body).backgroundColor');
    const light = await paper();
    await press('.masthead-menu');
    await press('#rollfold-scheme');
    expect([light, 'rgba(0, 0, 0, 0)']).not.toContain(await paper());
    expect(light).not.toBe('rgba(0, 0, 0, 0)');
  });

  test('a tool keeps its work through a reload, and agrees with its controls after Back', async () => {
    await press('[data-name=store]');
    await driver.navigate().refresh();
    await textOf('.verdict').toBe('Summer meals: 1');
    await (await find('[name=season]')).sendKeys('W');
    await textOf('.verdict').toBe('Winter meals: 1');
    await press('[rel=next]');
    await textOf('h1').toBe('Road');
    await driver.navigate().back();
    await textOf('.verdict').toMatch(/meals: 1$/);
    const season = await (await find('[name=season]')).getAttribute('value');
    await textOf('.verdict').toBe(`${season} meals: 1`);
  });

  test('saved work is exported, and imported again', async () => {
    const file = path.join(downloads, 'salt-larder-tools.json');
    await press('[data-name=store]');
    if (name === 'WebKit') {
      // Its small browser would ask where to save, so the download is read from its link.
      await driver.executeScript(() => {
        HTMLAnchorElement.prototype.click = function () {
          window.saved = fetch(this.href).then((response) => response.text());
        };
      });
    }
    await press('.tool-export');
    if (name === 'WebKit') {
      writeFileSync(file, await driver.wait(() => driver.executeScript('return window.saved')));
    }
    await expect.poll(() => existsSync(file) && readFileSync(file, 'utf8')).toContain('"meals": 1');

    await driver.executeScript('localStorage.clear()');
    await visit(`${server.url}camp.html`);
    await textOf('.verdict').toBe('Summer meals: 0');
    await (await find('.tool-import input')).sendKeys(file);
    await textOf('.verdict').toBe('Summer meals: 1');
  });

  test('from the disk, tables roll and an author’s own tool works', async () => {
    await visit(pathToFileURL(path.join(dir, 'camp.html')).href);
    await press('[data-name=store]');
    await textOf('.verdict').toBe('Summer meals: 1');
    await lookUp('4');
    await textOf('.roller-result').toBe('4 Wild garlic');
  });
});
