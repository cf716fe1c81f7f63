import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { launchBrowser } from '../src/host/node/chromium/browser.ts';
import { BUILT_IN } from '../src/host/node/install.ts';
import { checkout, folder, run } from './support/book.ts';
import { startServer } from './support/server.ts';

async function succeed(command, args, cwd) {
  const { code, stdout, stderr } = await run(command, args, { cwd });
  expect(code, stderr).toBe(0);
  return stdout;
}

const project = folder({ 'package.json': '{ "private": true, "type": "module" }' });
const inProject = (...parts) => path.join(project, ...parts);
const bin = inProject('node_modules/.bin/rollfold');
const rollfold = (...args) => succeed(bin, args, project);

/** Installs Rollfold, without the bundled game or that game's pictures. */
async function install(source) {
  await succeed('npm', ['install', '--prefer-offline', '--no-audit', source], project);
  expect(existsSync(inProject('node_modules/rollfold/lib'))).toBe(true);
  const strays = [
    'rollfold/content',
    'rollfold/src/game',
    'rollfold/components/game',
    '@cometpisces',
    ...BUILT_IN,
  ];
  expect(strays.filter((name) => existsSync(inProject('node_modules', name)))).toEqual([]);
}

test('installed from a git URL, init then build makes a site', { timeout: 900_000 }, async () => {
  await install(`git+${pathToFileURL(checkout).href}`);
  await rollfold('init', 'first');
  // Code makes Astro read Rollfold's source, which must find its packages too.
  writeFileSync(inProject('first/sums.mdx'), '# Sums\n\nSince {2000 + 26}.\n');
  await rollfold('build', 'first', '--only', 'site', '--out', 'first-site');
  expect(readFileSync(inProject('first-site/sums.html'), 'utf8')).toContain('Since 2026.');
  expect(readFileSync(inProject('first-site/the-causeway.html'), 'utf8')).toContain('Psalter');
});

// In the same project, so that npm replaces Rollfold and needn't unpack its dependencies again.
describe('installed from npm pack', { timeout: 900_000 }, () => {
  test('init then build makes a site, a booklet and zines', async () => {
    const dir = folder();
    await succeed('npm', ['pack', '--pack-destination', dir], checkout);
    rmSync(inProject('node_modules/rollfold'), { recursive: true, force: true });
    await install(path.join(dir, readdirSync(dir)[0]));
    await succeed('npx', ['--no', 'rollfold', 'init', 'zine'], project);
    await rollfold('build', 'zine');
    expect(readdirSync(inProject('dist/pdf'))).toEqual(
      expect.arrayContaining(['booklet.pdf', 'zine-a4.pdf', 'zine-letter.pdf']),
    );
    expect(await succeed('pdftotext', ['dist/pdf/booklet.pdf', '-'], project)).toMatch(/Psalter/);
  });

  test('preview and dev serve tables that roll, and dev lays out the pages', async () => {
    const serve = (...args) => startServer([bin, ...args, '--port', '0'], project);
    const [preview, dev, browser] = await Promise.all([
      serve('preview', 'dist'),
      serve('dev', 'zine'),
      launchBrowser(),
    ]);
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      for (const { url } of [preview, dev]) {
        await page.goto(`${url}the-causeway.html`, { waitUntil: 'networkidle' });
        await page.locator('rollfold-roller button.die').first().click();
        await page.locator('.roller-result').first().getByText(/\d/).first().waitFor();
        expect(await page.locator('.roller-result').first().innerText()).toMatch(
          /crabs|child|fog|monks|footprints/,
        );
      }
      const bar = page.locator('rollfold-messages');
      await bar.getByText('Print preview').click();
      await bar.getByText(/^\d+ pages/).waitFor();
      expect(await page.locator('.spreads').textContent()).toContain('Psalter');
    } finally {
      await Promise.all([browser.close(), preview.stop(), dev.stop()]);
    }
  });

  test('the editor opens a book', async () => {
    const [editor, browser] = await Promise.all([
      startServer([bin, 'editor', '--port', '0'], project),
      launchBrowser(),
    ]);
    try {
      const page = await browser.newPage();
      page.setDefaultTimeout(120_000);
      await page.goto(editor.url);
      expect(await page.getByRole('textbox', { name: /^Text of/ }).innerText()).toMatch(/\w{4}/);
    } finally {
      await Promise.all([browser.close(), editor.stop()]);
    }
  });

  test('the engine imports on its own', async () => {
    writeFileSync(
      inProject('dice.js'),
      "import { odds } from 'rollfold/engine';\nconsole.log(odds('2d6').mean);",
    );
    expect(Number(await succeed(process.execPath, ['dice.js'], project))).toBeCloseTo(7);
  });

  test("the integration adds the book to an Astro site, beside that site's own pages", async () => {
    const config = `import rollfold from 'rollfold/astro';
      export default { srcDir: '.', outDir: 'host', integrations: [rollfold({ book: 'zine', path: 'rules' })] };`;
    writeFileSync(inProject('astro.config.mjs'), config);
    mkdirSync(inProject('pages'));
    writeFileSync(inProject('pages/about.mdx'), '# About\n\nSince {2000 + 26}.\n');
    await succeed('npx', ['--no', 'astro', 'build'], project);
    expect(readFileSync(inProject('host/about/index.html'), 'utf8')).toContain('Since 2026.');
    expect(readFileSync(inProject('host/rules/index.html'), 'utf8')).toContain(
      'href="the-abbey.html"',
    );
    expect(readFileSync(inProject('host/rules/the-abbey.html'), 'utf8')).toContain('Drowned monk');
  });
});
