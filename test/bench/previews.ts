import { readFileSync } from 'node:fs';
import path from 'node:path';
import { filesIn } from '../../src/host/node/files-in.ts';
import { installPath } from '../../src/host/node/install.ts';
import { launchEditor, settled, shownFrame } from '../support/editor-browser.ts';
import { COMMAND, measure, median } from './measure.ts';

const rounded = (value) => Number(value.toFixed(2));

/** Puts the cursor after the first word of a paragraph in the middle of the book. */
function goToMiddle() {
  const { manuscript } = globalThis.rollfold;
  const { chapters } = manuscript.book.value;
  for (const { file } of chapters.slice(chapters.length >> 1)) {
    const lines = manuscript.text(file).split('\n');
    const at = lines.findIndex((line) => /^\p{Lu}[^:|]{60}/u.test(line));
    if (at >= 0) return manuscript.goTo({ file, line: at + 1, column: lines[at].indexOf(' ') + 1 });
  }
}

/** Notes when the document first shows `word`, or a new frame. Polling would slow what it times. */
function watch({ ownerDocument: { body } }, word) {
  const frames = () => [...body.querySelectorAll('iframe.shown')];
  const [last] = frames();
  const isShown = () => (last ? frames().at(-1) !== last : body.textContent.includes(word));
  globalThis.shownAt = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isShown()) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(Date.now()));
    });
    observer.observe(body, { subtree: true, childList: true, attributeFilter: ['class'] });
  });
  addEventListener('input', () => (globalThis.typedAt = Date.now()), { once: true });
}

/** Seconds from typing a word until the preview shows it. */
async function follow(page, word) {
  const bodies = [page, shownFrame(page)].map((each) => each.locator('body'));
  for (const body of bodies) await body.evaluate(watch, word);
  const shown = Promise.any(bodies.map((body) => body.evaluate(() => globalThis.shownAt)));
  await page.keyboard.insertText(` ${word}`);
  const seconds = ((await shown) - (await page.evaluate(() => globalThis.typedAt))) / 1000;
  if (!(await bodies[1].textContent()).includes(word)) throw new Error(`${word} is not on show`);
  await settled(page);
  return seconds;
}

/** The longest that a key waits to be painted, in milliseconds, with pauses that start layouts. */
async function slowestKey(page) {
  await page.evaluate(() => {
    globalThis.slowest = 0;
    new PerformanceObserver((list) => {
      const times = list.getEntries().map(({ duration }) => duration);
      globalThis.slowest = Math.max(globalThis.slowest, ...times);
    }).observe({ type: 'event', durationThreshold: 16 });
  });
  for (const word of [' and', ' so', ' on', ' again']) {
    await page.keyboard.type(word, { delay: 120 });
    await page.waitForTimeout(2000);
  }
  await settled(page);
  return page.evaluate(() => globalThis.slowest);
}

async function openBook(editor, dir) {
  const files = filesIn(dir).map((name) => [name, readFileSync(path.join(dir, name))]);
  const page = await editor.open(Object.fromEntries(files));
  page.setDefaultTimeout(0);
  return page;
}

async function show(page, preview) {
  await page.getByRole('radio', { name: preview, exact: true }).check();
  await page.evaluate(goToMiddle);
  await settled(page);
}

/** Median seconds from an edit in the middle of a book until its page shows it. */
export async function pageInView(dir, runs) {
  const editor = await launchEditor();
  try {
    const page = await openBook(editor, dir);
    await show(page, 'Pages');
    const edits = [];
    for (let turn = 0; turn < runs; turn++) edits.push(await follow(page, `Pq${turn}`));
    return median(edits);
  } finally {
    await editor.close();
  }
}

/** Times the editor's previews against `build --only pdf`. `books` are folders, besides the adventure. */
export async function previews(scratch, { runs, books = [] }) {
  const editor = await launchEditor();
  const rows = [];
  try {
    const bytes = (await editor.firstLoad()).values().reduce((sum, size) => sum + size);
    console.log(`The editor's first load is ${Math.round(bytes / 1000)} kB gzipped, before fonts.`);
    for (const dir of [installPath('templates/adventure'), ...books]) {
      const flags = ['--only', 'pdf', '--referee', '--force', '--out', path.join(scratch, 'pdf')];
      const build = async () => (await measure([COMMAND, 'build', dir, ...flags])).seconds;
      // This one prepares the pictures.
      await build();
      const page = await openBook(editor, dir);
      for (const preview of ['Pages', 'Site']) {
        await show(page, preview);
        const [edits, builds] = [[], []];
        for (let turn = 0; turn < runs; turn++) {
          edits.push(await follow(page, `${preview[0]}q${turn}`));
          builds.push(await build());
        }
        rows.push({
          book: path.basename(dir),
          preview,
          seconds: rounded(median(edits)),
          pdf: rounded(median(builds)),
          ratio: rounded(median(edits) / median(builds)),
          'slowest key, ms': await slowestKey(page),
        });
      }
      await editor.closeTabs();
    }
  } finally {
    await editor.close();
  }
  console.table(rows);
}
