import { readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { launchBrowser } from '../../src/host/node/chromium/browser.ts';
import { checkout, folder, run } from '../support/book.ts';
import { serve } from '../support/site.ts';

const released = (name) => readFileSync(path.join(checkout, 'test/released/book', name));
const integration = JSON.stringify(path.join(checkout, 'src/host/node/astro/index.ts'));

test.each(['file', 'directory'])(
  "in a host site of the format %s, a book's tools and tables share one log",
  async (format) => {
    const project = folder({
      'package.json': '{ "type": "module" }',
      // Node loads it, as it would an installed package, and not Vite.
      'astro.config.mjs': `const { default: rollfold } = process.getBuiltinModule('module').createRequire(import.meta.url)(${integration});
        export default { base: '/host', build: { format: '${format}' }, cacheDir: 'cache', vite: { cacheDir: 'cache' }, integrations: [rollfold({ path: 'rules' })] };`,
      'content/editions/day/edition.yaml': 'title: Day\n',
      'content/editions/night/edition.yaml': 'title: Night\n',
      'content/地図.mdx':
        'import Larder from \'./Larder.astro\';\n\n# Café\n\n<Larder />\n\n<Roller id="locks">\n\n| d2 | Lock |\n|---|---|\n| 1 | Iron |\n| 2 | Bone |\n\n</Roller>\n',
      'content/Larder.astro': released('Larder.astro'),
      'content/larder.ts': released('larder.ts'),
    });
    symlinkSync(path.join(checkout, 'node_modules'), path.join(project, 'node_modules'));
    const astro = path.join(checkout, 'node_modules/.bin/astro');
    const { code, stderr } = await run(process.execPath, [astro, 'build'], { cwd: project });
    expect(code, stderr).toBe(0);

    const [server, browser] = await Promise.all([
      serve(path.join(project, 'dist'), '/host/'),
      launchBrowser(),
    ]);
    try {
      const page = await browser.newPage();
      const failed = [];
      page.on('response', (response) => response.ok() || failed.push(response.url()));
      // With no storage, only modules that are shared can have one log.
      await page.addInitScript(() =>
        Object.defineProperty(globalThis, 'localStorage', { get: () => null.refused }),
      );
      await page.goto(`${server.url}rules/index.html`);
      await page.locator('.front-editions').getByText('Night').click();
      await page.locator('.front-contents a').click();
      await page.waitForLoadState('networkidle');
      await page.getByRole('button', { name: 'Forage for a day' }).press('Enter');
      await page.locator('rollfold-roller .die').press('Enter');
      await page.locator('.masthead [popovertarget=rollfold-log]').press('Enter');
      await expect
        .poll(() => page.locator('#rollfold-log .log-title').allTextContents())
        .toHaveLength(2);
      expect([new URL(page.url()).pathname, failed]).toEqual([
        encodeURI('/host/rules/editions/night/地図.html'),
        [],
      ]);
    } finally {
      await browser.close();
      server.close();
    }
  },
);
