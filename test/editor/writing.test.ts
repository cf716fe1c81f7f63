import { expect, it } from 'vitest';
import { audit, cursorOf, edit, filesOf, useEditor } from '../support/editor.ts';

const open = useEditor();

const textOf = (page, name = 'a.md') => expect.poll(async () => (await filesOf(page))[name]);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const text = (page) => page.getByRole('textbox', { name: /^Text of/ });

/** Too narrow for a preview, so that no time goes on laying out pages. */
const NARROW = { viewport: { width: 720, height: 900 } };

async function atEnd(files, options = NARROW) {
  const page = await open(files, options);
  await text(page).press('Control+End');
  return page;
}

/** CodeMirror ignores a key that comes at once after its list opens. */
const complete = (page, name) => page.getByRole('option', { name }).first().click();

const paste = (page, data) =>
  text(page).evaluate((element, data) => {
    const clipboardData = new DataTransfer();
    for (const [type, value] of Object.entries(data)) clipboardData.setData(type, value);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, data);

it('takes Markdown as it is typed, and lets Tab go', async () => {
  const page = await atEnd({ 'a.md': '# A\n\n' });
  const typed =
    ':::aside[Hi]{kind=tip}\nTake 2d6: or [not](#a).\n:::\n\n| d2 | X |\n|-|-|\n| 1 | a |\n| 2 | b |\n\nEnd';
  await page.keyboard.type(typed);
  await textOf(page).toBe(`# A\n\n${typed}`);
  expect(await page.locator('.is-dice').allTextContents()).toEqual(['2d6', 'd2']);
  expect(await page.locator('.line-block').count()).toBe(3);
  await page.keyboard.press('Tab');
  expect(await text(page).evaluate((element) => element === document.activeElement)).toBe(false);
  expect(await audit(page)).toEqual([]);
});

it('writes a chapter for someone who knows no Markdown', async () => {
  const page = await atEnd({ 'a.md': '# A\n\n', 'the mill.md': '# Mill\n\n## Wheel\n' });
  const { keyboard } = page;
  await keyboard.type('Hark!\nGo to ');
  await button(page, 'New paragraph').click();
  await keyboard.press('Control+k');
  await page.getByRole('combobox').fill('wheel');
  expect(await audit(page)).toEqual([]);
  await keyboard.press('Enter');
  await textOf(page).toContain('Hark!\n\nGo to [Wheel](the%20mill.md#wheel)');

  await button(page, 'Insert').click();
  await page.getByRole('option', { name: /^Sidebar/ }).waitFor();
  expect(await audit(page)).toEqual([]);
  await keyboard.type('sidebar\n');
  await textOf(page).toContain(':::aside');
  await keyboard.type('Tides');
  await keyboard.press('Tab');
  await keyboard.type('Twice a day.');
  await button(page, 'Settings of Sidebar').click();
  await page.getByLabel('Kind').fill('tip');
  await keyboard.press('Enter');
  await textOf(page).toContain('#wheel)\n\n:::aside[Tides]{kind=tip}\nTwice a day.\n:::\n');

  await keyboard.press('Control+End');
  await button(page, 'New table').click();
  await page.getByRole('menuitem', { name: /^d4/ }).click();
  for (const cell of ['Find', 'Eel', 'Boot', 'Pike', 'Weed', 'Bell']) {
    await keyboard.type(cell);
    await keyboard.press('Tab');
  }
  await keyboard.press('Tab');
  await textOf(page).toMatch(/:::\n\n\| d5 +\| Find \|\n[^]*\| 5 +\| Bell \|\n\n$/);
  await button(page, 'No problems').waitFor();
});

it('completes blocks, their settings, links, tables and icons', async () => {
  const page = await atEnd({
    'a.md': '# A\n\n',
    'b.md': '# B\n\n## Finds\n\n|d2|X|\n|-|-|\n|1|a|\n|2|b|\n',
  });
  for (const [typed, option, result] of [
    ['/page br', /^Page break/, '::page-break\n'],
    ['\n::page-break{', /^to/, '::page-break{to=}'],
    ['', /^right/, '::page-break{to=right}'],
    ['\n\n[x](fin', /finds/, '[x](b.md#finds)'],
    [' [[Fin', /^Finds/, ' [Finds](b.md#finds)'],
    [' :icon[crab', /^crab$/, ' :icon[crab]'],
    ['\n\n::roller[', /finds/, '::roller[b/finds]'],
    ['\n\n::incl', /^include/, '::include[]'],
    ['', /finds/, '::include[b.md#finds]'],
    ['\n:::read', /^read-aloud/, ':::read-aloud\nThe door'],
  ]) {
    if (typed) await page.keyboard.press('Control+End');
    await page.keyboard.type(typed);
    await complete(page, option);
    await textOf(page).toContain(result);
  }
});

it('underlines a message, and mends it from the text or from the list', async () => {
  const page = await atEnd({
    'a.md': '# A\n\nSee [it](beast.md).\n',
    'beasts.md': '# B\n\n:::asdie\nX\n:::\n\n[y](gone.md)',
  });
  await expect
    .poll(async () => (await page.locator('.cm-lintRange').allTextContents()).join(''))
    .toBe('beast.md');
  await page.keyboard.press('F8');
  await page.keyboard.press('Control+.');
  await textOf(page).toContain('[it](beasts.md)');

  await button(page, '2 warnings').click();
  expect(await audit(page)).toEqual([]);
  await button(page, 'Write “aside”').click();
  await textOf(page, 'beasts.md').toContain(':::aside\n');
  expect(await cursorOf(page)).toMatchObject({ file: 'beasts.md', line: 3 });
  await button(page, '1 warning').waitFor();
  await button(page, 'Ignore').click();
  await button(page, 'No problems').waitFor();
  await textOf(page, 'book.yaml').toBe(
    'accept:\n  - {rule: link-dead, file: beasts.md, text: gone.md}\n',
  );
});

it('takes a double click as one press, but for a button that repeats', async () => {
  const page = await atEnd({ 'a.md': '# A\n\n| Fish | Cost |\n|-|-|\n| Eel | 2 |' });
  await button(page, 'Add row').dblclick();
  await expect.poll(() => page.locator('.line-row').count()).toBe(5);
  await text(page).press('Control+Home');
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+ArrowLeft');
  await button(page, 'Bold').dblclick();
  await textOf(page).toContain('# **A**');
});

it('sets a Hebrew chapter from the right, and its dungeon from the left', async () => {
  const page = await atEnd({
    'book.yaml': 'language: he\n',
    'a.md': '---\nicon: owl\n---\n# העיר\n\n:::dungeon\n```\n..1.+..\n```\n:::\n',
  });
  const directionOf = (words) =>
    expect.poll(() =>
      page.locator('.cm-line', { hasText: words }).evaluate((e) => getComputedStyle(e).direction),
    );
  await directionOf('העיר').toBe('rtl');
  await directionOf('..1.+..').toBe('ltr');
});

it('pastes rich text as Markdown, and cells as a table', async () => {
  const page = await atEnd({ 'a.md': '# A\n\n' });
  await paste(page, {
    'text/plain': 'Bog\nWet feet',
    'text/html': '<h2>Bog</h2><p><b>Wet</b> feet</p>',
  });
  await textOf(page).toBe('# A\n\n## Bog\n\n**Wet** feet\n');
  await page.keyboard.press('Control+z');
  await textOf(page).toBe('# A\n\nBog\nWet feet');
  await paste(page, { 'text/plain': '1\tEel\r\n2\tPike\r\n' });
  await textOf(page).toMatch(
    /feet\n\n\| d2 +\| Result \|\n.*\n\| 1 +\| Eel +\|\n\| 2 +\| Pike +\|\n$/,
  );
});

it('keeps a pasted secret’s marks within a callout', async () => {
  const page = await atEnd({ 'a.md': '# A\n\n> [!note]\n> One.' });
  await paste(page, {
    'text/plain': 'Wet feet\nA lich.\n',
    'text/html': '<p><b>Wet</b> feet</p><section class="secret"><p>A lich.</p></section>',
  });
  await textOf(page).toMatch(
    /^# A\n\n(>.*\n)+> \*\*Wet\*\* feet\n(>.*\n)*> :::secret\n(> *\n)?> A lich\.\n(> *\n)?> :::\n$/,
  );
});

it('puts a click by a cell’s words, and pastes no lines over other rows', async () => {
  const page = await atEnd({
    'a.md':
      '| d2 | Find                     |\n|-|-|\n| 1 | Eel            |\n| 2 | A boot with a foot in it |',
  });
  await page.locator('.cell', { hasText: 'Eel' }).click();
  await paste(page, { 'text/plain': 's, or\na|b' });
  await textOf(page).toMatch(/\| Eels, or a\\\|b +\|\n\| 2 \| A boot/);
});

it('finds and replaces across the book, with Undo', async () => {
  const files = { 'a.md': '# A\n\nAn eel.', 'b.md': '# B\n\nEel, steel, eel.' };
  const page = await atEnd(files);
  await page.keyboard.press('Control+f');
  await page.keyboard.type('eel');
  await button(page, 'Whole words').click();
  await page.getByLabel('Find', { exact: true }).press('Enter');
  await page.getByText('2 of 3').waitFor();
  expect(await audit(page)).toEqual([]);
  await page.getByLabel('Replace with').fill('big eel');
  await button(page, 'Replace').click();
  await textOf(page, 'b.md').toBe('# B\n\nbig eel, steel, eel.');
  await page.getByText('3 of 3').waitFor();
  await page.getByLabel('Replace with').fill('pike');
  await button(page, 'Replace all').click();
  await expect
    .poll(() => filesOf(page))
    .toEqual({
      'a.md': '# A\n\nAn pike.',
      'b.md': '# B\n\nbig pike, steel, pike.',
    });
  await page.getByLabel('Notices').getByRole('button', { name: 'Undo' }).click();
  await textOf(page).toBe(files['a.md']);
});

it('adds, renames, reorders and deletes chapters', async () => {
  const page = await open({ 'a.md': '# A\n\n[B](b.md)', 'b.md': '# B' });
  const order = () =>
    expect.poll(() => page.locator('.chapters ol .chapter-row > :first-child').allTextContents());
  await button(page, 'Add a chapter').click();
  await page.getByLabel('Title').fill('Bog');
  await page.keyboard.press('Enter');
  await order().toEqual(['A', 'Bog', 'B']);
  await button(page, 'B').press('F2');
  await page.getByLabel('Title').fill('Beasts');
  await page.keyboard.press('Enter');
  await textOf(page).toContain('[B](beasts.md)');
  await button(page, 'A').press('Alt+ArrowDown');
  await order().toEqual(['Bog', 'A', 'Beasts']);
  await page.keyboard.press('Alt+ArrowDown');
  await order().toEqual(['Bog', 'Beasts', 'A']);
  await button(page, 'A').dragTo(button(page, 'Bog'), { targetPosition: { x: 20, y: 2 } });
  await order().toEqual(['A', 'Bog', 'Beasts']);
  await button(page, 'Options for Bog').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await order().toEqual(['A', 'Beasts']);
  await page.getByLabel('Notices').getByRole('button', { name: 'Undo' }).last().click();
  await order().toEqual(['A', 'Bog', 'Beasts']);
});

it('keeps a chapter secret when the one above it is deleted', async () => {
  const gm = '---\nsecret: true\n---\n# GM';
  const page = await open({ 'a.md': '# A', 'gm.md': gm, 'gm/plot.md': '+++\n+++\n# Plot' });
  await button(page, 'Options for GM').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await textOf(page, 'gm/plot.md').toBe('+++\nsecret = true\n+++\n# Plot');
});

it('keeps the cursor through an outside edit, and each chapter’s undo through a switch', async () => {
  const page = await atEnd({ 'a.md': '# A\n\nOne', 'b.md': '# B' }, {});
  await page.keyboard.press('ArrowLeft');
  await edit(page, { 'a.md': '# A\n\nNew\n\nOne\n\nMore' });
  await page.keyboard.type('c');
  await textOf(page).toBe('# A\n\nNew\n\nOnce\n\nMore');
  await button(page, 'B').click();
  await button(page, 'A').click();
  await text(page).press('Control+z');
  await expect
    .poll(() => filesOf(page))
    .toEqual({ 'a.md': '# A\n\nNew\n\nOne\n\nMore', 'b.md': '# B' });
});

it('edits the settings in a form, and keeps their comments and order', async () => {
  const yaml =
    '# Mine\ntitle: Mire # for now\nauthors: Ann\ncover: bell.svg\nprint:\n  # Small\n  typeSize: 10\n';
  const page = await open(
    {
      'a.md': '# A',
      'book.yaml': yaml,
      'bell.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>',
    },
    NARROW,
  );
  await button(page, 'Settings').click();
  const field = (name) => page.getByLabel(name, { exact: true });
  await field('Title').clear();
  await page.keyboard.type('Issue #3 ');
  await field('Authors').fill('Ann\nBo');
  await field('What it shows').fill('A bell');
  await field('Page size').selectOption('A4');
  await field('Type size').clear();
  await page.keyboard.type('99');
  await page.keyboard.press('Tab');
  await page.getByRole('alert').getByText('Expected at most 18').waitFor({ state: 'attached' });
  expect(await field('Type size').inputValue()).toBe('99');
  await textOf(page, 'book.yaml').toBe(
    '# Mine\ntitle: "Issue #3" # for now\nauthors:\n  - Ann\n  - Bo\ncover:\n  file: bell.svg\n  alt: A bell\nprint:\n  # Small\n  typeSize: 10\n  trim: a4\n',
  );
  await field('Search the settings').fill('o');
  expect(await audit(page)).toEqual([]);
  await edit(page, { 'book.yaml': 'title: [' });
  await page.getByText('can’t be read as they are written').waitFor();
});
