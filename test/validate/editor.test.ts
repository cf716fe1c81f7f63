import { strToU8, zipSync } from 'fflate';
import { By, Key, until } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundledEditor } from '../../src/host/node/editor/bundle.ts';
import { docx, p, picture, styled } from '../import/docx.ts';
import { serve } from '../support/site.ts';
import { openFirefox, openWebKit } from './drivers.ts';
import { folder } from '../support/book.ts';

let server;
beforeAll(async () => void (server = await serve(await bundledEditor())));
afterAll(() => server?.close());

const patience = { timeout: 90_000, interval: 500 };

describe.each([
  ['Firefox', openFirefox],
  ['WebKit', openWebKit],
])('the editor in %s', (name, open) => {
  let driver, close;

  const find = (css) => driver.wait(until.elementLocated(By.css(css)), patience.timeout);
  const seen = (script, ...values) =>
    expect.poll(() => driver.executeScript(script, ...values), patience);
  const title = () => seen(() => document.querySelector('h1')?.textContent);
  const pages = () =>
    seen(() =>
      [...document.querySelectorAll('.preview-pane iframe.shown')]
        .flatMap((frame) => [...(frame.contentDocument?.querySelectorAll('.book-page') ?? [])])
        .map((page) => page.textContent.replaceAll('\u00ad', '')),
    );
  const holding = (words) => expect.stringContaining(words);
  const drop = (fileName, bytes) =>
    driver.executeScript(
      (fileName, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      fileName,
      [...bytes],
    );

  beforeAll(async () => {
    ({ driver, close } = await open(folder()));
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    await driver.get(server.url);
  });
  afterAll(() => close?.());

  test('shows a first book in pages, follows typing, and has it after a reload', async () => {
    await title().toBe('The Drowned Bell');
    await pages().toEqual(
      ['Your Name', 'Contents', 'in a century', 'The Abbey', 'Loot', 'for supper'].map(holding),
    );
    await (await find('.cm-content')).sendKeys(Key.END, ' Quagmire');
    await pages().toContainEqual(holding('Quagmire'));
    await driver.navigate().refresh();
    await seen(() => globalThis.rollfold?.manuscript.text('1-the-causeway.md')).toContain(
      'Quagmire',
    );
  });

  test('opens a Word file, with its picture', async () => {
    const blocks = [
      styled('Title', 'The Weir'),
      styled('Kop1', 'Eels'),
      p('Elvers.'),
      p(picture('An eel')),
    ];
    await drop('weir.docx', docx(blocks));
    await title().toBe('The Weir');
    await pages().toContainEqual(holding('Elvers'));
    await seen(() =>
      [...document.querySelectorAll('.preview-pane iframe')].some(
        (frame) => frame.contentDocument?.querySelector('img[alt="An eel"]')?.naturalWidth > 0,
      ),
    ).toBe(true);
  });

  test('shows the site, whose tables roll', async () => {
    await drop(
      'mere.zip',
      zipSync({ 'a.md': strToU8('# Mere\n\n|d2|Met|\n|-|-|\n|1|Eel|\n|2|Eel|\n') }),
    );
    await title().toBe('Mere');
    await pages().toContainEqual(holding('Eel'));
    await driver.executeScript(() => document.querySelectorAll('.preview-bar input')[1].click());
    await seen(() => {
      const site = document.querySelector('.preview-pane iframe.web.shown')?.contentDocument;
      const result = site?.querySelector('.roller-result')?.textContent;
      site?.querySelector('rollfold-roller .die')?.click();
      return result ?? '';
    }).toContain('Eel');
  });

  test('opens a zip, and shelves it', async () => {
    await drop('sump.zip', zipSync({ 'a.md': strToU8('# The Sump\n') }));
    await title().toBe('The Sump');
    await (await find('a[href="#books"]')).click();
    await seen(() => document.querySelector('.books a strong')?.textContent).toBe('The Sump');
  });
});
