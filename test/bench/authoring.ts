import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../../print/browser.ts';
import { installPath } from '../../src/install.ts';
import { startServer } from '../support/server.ts';
import { measure, median } from './measure.ts';

const cli = installPath('src/cli/main.ts');

async function repeat(runs, once) {
  const seconds = [];
  for (let run = 0; run < runs; run++) seconds.push(await once(run));
  return Number(median(seconds).toFixed(2));
}

/** Times the bundled book's commands, on a copy that can be edited. */
export async function authoring(scratch, { runs }) {
  const book = path.join(scratch, 'content');
  cpSync(installPath('content'), book, { recursive: true });
  for (const name of ['components', 'node_modules']) {
    symlinkSync(installPath(name), path.join(scratch, name));
  }
  const time = async (args, env) => (await measure([cli, ...args], { cwd: scratch, env })).seconds;
  const build = (run) =>
    time(['build', '--out', `dist-${run}`], { ROLLFOLD_CACHE: path.join(scratch, `cache-${run}`) });

  console.error('Building the bundled book');
  const seconds = {
    'build, empty cache': await repeat(runs, build),
    'build, nothing changed': await repeat(runs, build),
    tables: await repeat(runs, () => time(['tables'])),
    'roll taxes': await repeat(runs, () => time(['roll', 'taxes'])),
    'odds 100d100': await repeat(runs, () => time(['odds', '100d100'])),
    'dev, save to screen': await saveToScreen(book, runs * 3),
  };
  console.table(Object.entries(seconds).map(([step, seconds]) => ({ step, seconds })));
}

async function saveToScreen(book, runs) {
  const server = await startServer([cli, 'dev', book, '--port', '0']);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.goto(`${server.url}taxes.html`);
    return await repeat(runs, async (run) => {
      await page.waitForLoadState('networkidle');
      const began = performance.now();
      appendFileSync(path.join(book, 'taxes.mdx'), `\nAmendment ${run}.\n`);
      await page.waitForFunction(
        (text) => document.body?.textContent.includes(text),
        `Amendment ${run}.`,
      );
      return (performance.now() - began) / 1000;
    });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
