import { globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { installPath } from '../../src/host/node/install.ts';
import { launchEditor } from '../support/editor-browser.ts';
import { measure } from './measure.ts';

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const filesIn = (dir) =>
  Object.fromEntries(
    globSync('**/*.*', { cwd: dir }).map((name) => [name, readFileSync(path.join(dir, name))]),
  );

const isSettled = () =>
  document.querySelector('.preview-stage .shown') &&
  !document.querySelector('.preview-busy, .preview-wait');

/** Adds a word to the first paragraph of the middle chapter, or with none only moves the cursor there. */
function type(word) {
  const { manuscript } = globalThis.rollfold;
  const { chapters } = manuscript.book.value;
  const linesOf = ({ file }) => manuscript.text(file).split('\n');
  const isProse = (line) => /^\p{Lu}[^:|]{60}/u.test(line);
  const chapter = chapters.slice(chapters.length >> 1).find((each) => linesOf(each).some(isProse));
  const lines = linesOf(chapter);
  const at = lines.findIndex(isProse);
  manuscript.goTo({ file: chapter.file, line: at + 1 });
  if (!word) return;
  manuscript.edit({
    [chapter.file]: lines.with(at, lines[at].replace(' ', ` ${word} `)).join('\n'),
  });
}

/** Seconds from an edit until the preview shows it, and the longest that the editor's thread was held. */
async function follow(page, medium, runs) {
  const settled = () => page.waitForFunction(isSettled, null, { timeout: 0, polling: 200 });
  await page.getByRole('radio', { name: medium, exact: true }).check();
  await page.evaluate(type, '');
  await settled();
  await page.evaluate(() => {
    globalThis.held = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        globalThis.held = Math.max(globalThis.held, duration);
    }).observe({ type: 'longtask' });
  });
  const times = [];
  for (let turn = 0; turn < runs; turn++) {
    const word = `${medium[0]}q${turn}`;
    const began = performance.now();
    await page.evaluate(type, word);
    const frame = page.frameLocator('.preview-stage iframe.shown >> nth=-1');
    const isShown = () =>
      frame
        .locator('body')
        .evaluate((body, word) => body.textContent.includes(word), word, { timeout: 1000 })
        .catch(() => false);
    // Playwright's own waiting looks only twice a second.
    while (!(await isShown())) await page.waitForTimeout(25);
    times.push((performance.now() - began) / 1000);
    await settled();
  }
  return { seconds: median(times), held: await page.evaluate(() => globalThis.held) };
}

/** Times the editor's previews against `build --only pdf`. `books` are folders, besides the adventure. */
export async function previews(scratch, { runs, books = [] }) {
  const editor = await launchEditor();
  const rows = [];
  try {
    for (const dir of [installPath('templates/adventure'), ...books]) {
      const cli = [
        installPath('src/cli/main.ts'),
        'build',
        dir,
        '--only',
        'pdf',
        '--referee',
        '--force',
      ];
      const build = async () =>
        (await measure([...cli, '--out', path.join(scratch, 'previews')])).seconds;
      const page = await editor.open(filesIn(dir));
      const followed = {
        site: await follow(page, 'Site', runs),
        pages: await follow(page, 'Pages', runs),
      };
      await editor.closeTabs();
      // The first may have pictures to prepare.
      const pdf = Math.min(await build(), await build());
      for (const [preview, { seconds, held }] of Object.entries(followed)) {
        const [time, ratio] = [seconds, seconds / pdf].map((value) => Number(value.toFixed(2)));
        rows.push({
          book: path.basename(dir),
          preview,
          seconds: time,
          pdf: Number(pdf.toFixed(1)),
          ratio,
          'longest task, ms': held,
        });
      }
    }
  } finally {
    await editor.close();
  }
  console.table(rows);
}
