import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { launchBrowser } from '../print/browser.ts';
import { checkout, folder, run } from './support/book.ts';
import { startServer } from './support/server.ts';

async function succeed(command, args, cwd) {
  const { code, stdout, stderr } = await run(command, args, { cwd });
  expect(code, stderr).toBe(0);
  return stdout;
}

async function packed() {
  const dir = folder();
  await succeed('npm', ['pack', '--pack-destination', dir], checkout);
  return path.join(dir, readdirSync(dir)[0]);
}

describe.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(checkout).href}`],
])('installed from %s', { timeout: 900_000 }, (_, source) => {
  const project = folder({ 'package.json': '{ "private": true, "type": "module" }' });
  const inProject = (...parts) => path.join(project, ...parts);

  test("it comes without the bundled game or that game's pictures", async () => {
    await succeed('npm', ['install', '--prefer-offline', '--no-audit', await source()], project);
    expect(existsSync(inProject('node_modules/rollfold/lib'))).toBe(true);
    const strays = [
      'rollfold/content',
      'rollfold/src/game',
      'rollfold/components/game',
      '@cometpisces',
      '@iconify-json',
    ];
    expect(strays.filter((name) => existsSync(inProject('node_modules', name)))).toEqual([]);
  });

  test('init then build makes a site, a booklet and zines', async () => {
    await succeed('npx', ['--no', 'rollfold', 'init', 'zine'], project);
    await succeed('npx', ['--no', 'rollfold', 'build', 'zine'], project);
    expect(readdirSync(inProject('dist/pdf'))).toEqual(
      expect.arrayContaining(['booklet.pdf', 'zine-a4.pdf', 'zine-letter.pdf']),
    );
    expect(await succeed('pdftotext', ['dist/pdf/booklet.pdf', '-'], project)).toMatch(/Psalter/);
  });

  test.each([
    ['preview', 'dist'],
    ['dev', 'zine'],
  ])('%s serves tables that roll', async (...args) => {
    const bin = inProject('node_modules/.bin/rollfold');
    const [server, browser] = await Promise.all([
      startServer([bin, ...args, '--port', '0'], project),
      launchBrowser(),
    ]);
    try {
      const page = await browser.newPage();
      await page.goto(`${server.url}the-causeway.html`, {
        waitUntil: 'networkidle',
        timeout: 120_000,
      });
      await page.locator('rollfold-roller button.die').first().click();
      await page.locator('.roller-result').first().getByText(/\d/).first().waitFor();
      expect(await page.locator('.roller-result').first().innerText()).toMatch(
        /crabs|child|fog|monks|footprints/,
      );
    } finally {
      await Promise.all([browser.close(), server.stop()]);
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
