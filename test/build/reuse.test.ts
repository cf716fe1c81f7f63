import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { folder, rollfold } from '../support/book.ts';

const square = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z" fill="${colour}"/></svg>`;
const edition = (id) => ({
  [`editions/${id}/edition.yaml`]:
    'credit: Us\npictures: { mark: { file: mark.svg, alt: A mark } }',
  [`editions/${id}/mark.svg`]: square('red'),
});

test('only an edition whose pages have changed is laid out again, and a damaged PDF is put back', async () => {
  const book = folder({
    'a.md': '# A\n\nText.\n\n::art{name=mark}\n',
    ...edition('day'),
    ...edition('night'),
  });
  const out = path.join(folder(), 'out');
  const pdf = (dir) => path.join(out, dir, 'pdf/booklet.pdf');
  async function laidOut(...flags) {
    const args = ['build', book, '--out', out, '--only', 'pdf', ...flags];
    const { code, stdout, stderr } = await rollfold(args);
    expect([code, stdout.match(/\d+ pages, /g)?.length], stderr).toEqual([0, 2]);
    return (stderr.match(/^\w+(?=: Writing)/gm) ?? []).sort();
  }

  expect(await laidOut()).toEqual(['day', 'night']);
  const [day, night] = ['', 'editions/night'].map((dir) => readFileSync(pdf(dir)));
  writeFileSync(path.join(book, 'editions/night/mark.svg'), square('blue'));
  expect(await laidOut()).toEqual(['night']);
  expect([
    day.equals(readFileSync(pdf(''))),
    night.equals(readFileSync(pdf('editions/night'))),
  ]).toEqual([true, false]);
  writeFileSync(pdf(''), '');
  expect(await laidOut()).toEqual([]);
  expect(day.equals(readFileSync(pdf('')))).toBe(true);

  expect(await laidOut('--force')).toEqual(['day', 'night']);
  const forced = readFileSync(pdf(''));
  writeFileSync(pdf(''), '');
  expect(await laidOut()).toEqual([]);
  expect([forced.equals(day), forced.equals(readFileSync(pdf('')))]).toEqual([false, true]);
});

test('`tables` sees an edit that keeps the file’s size', async () => {
  const table = (title) => `# A\n\n## ${title}\n\n| d2 | B |\n|-|-|\n| 1 | x |\n| 2 | y |\n`;
  const book = folder({ 'a.md': table('Eels') });
  const listed = async () => (await rollfold(['tables', book])).stdout;
  const first = await listed();
  expect([first, await listed()]).toEqual([expect.stringContaining('Eels'), first]);
  writeFileSync(path.join(book, 'a.md'), table('Owls'));
  expect(await listed()).toContain('Owls');
});

test('a build that lacked a font is made again, since one may have been installed', async () => {
  const book = folder({ 'a.md': '# A\n\nThe sign \u{10fffc} is on the door.\n' });
  const args = ['build', book, '--out', path.join(folder(), 'out'), '--only', 'pdf'];
  expect((await rollfold(args)).stderr).toContain('No font has');
  expect((await rollfold(args)).stderr).toMatch(/Writing \d+ pages/);
});
