import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkout, folder, rollfold, run } from '../support/book.ts';
import { validator } from '../support/validator.ts';

const WORKFLOW = '.github/workflows/publish.yml';
const book = folder();
beforeAll(async () => {
  await rollfold(['init', book, '--github']);
  writeFileSync(path.join(book, 'truth.md'), '# Truth\n\nA bell. :secret[The abbot did it.]\n');
  // As the guide's install leaves it, with a package file that was never committed.
  const manifest = { dependencies: { rollfold: 'file:rollfold-0.1.0.tgz' } };
  writeFileSync(path.join(book, 'package.json'), JSON.stringify(manifest));
});

test('actionlint accepts the workflow', async () => {
  expect(await validator('actionlint', [WORKFLOW], { cwd: book })).toMatchObject({
    code: 0,
    stdout: '',
  });
});

test('its own steps install Rollfold and build what it uploads', async () => {
  const { env, jobs } = parse(readFileSync(path.join(book, WORKFLOW), 'utf8'));
  const { steps } = jobs.publish;
  const temp = folder();
  const runner = {
    ...env,
    RUNNER_TEMP: temp,
    ADDRESS: 'https://gull.github.io/bell',
    npm_config_prefer_offline: 'true',
  };
  for (const step of steps.filter((each) => each.run)) {
    const { code, stderr } = await run('bash', ['-e', '-c', step.run], { cwd: book, env: runner });
    expect(code, stderr).toBe(0);
  }
  const upload = steps.find(({ uses }) => uses?.includes('upload-pages-artifact'));
  const site = upload.with.path.replace('${{ runner.temp }}', temp);
  expect(
    ['pdf/booklet.pdf', 'pdf/zine-a4.pdf'].filter((file) => !existsSync(path.join(site, file))),
  ).toEqual([]);
  expect(readFileSync(path.join(site, 'index.html'), 'utf8')).toContain(
    'https://gull.github.io/bell/',
  );
  const truth = readFileSync(path.join(site, 'truth.html'), 'utf8');
  expect([truth.includes('A bell.'), truth.includes('abbot did it')]).toEqual([true, false]);
}, 600_000);

test('a book that is there already gains only the workflow, and an edited one stays', async () => {
  const own = folder({ 'fen.md': '# Fen\n' });
  await rollfold(['init', own, '--github']);
  appendFileSync(path.join(own, WORKFLOW), '# Mine\n');
  const { stdout } = await rollfold(['init', own, '--github']);
  expect(stdout.match(/Wrote .*/g)).toEqual([expect.stringContaining('rollfold.zip')]);
  expect(readFileSync(path.join(own, WORKFLOW), 'utf8')).toContain('# Mine');
  expect(existsSync(path.join(own, 'book.yaml'))).toBe(false);
});

describe("the repository's own workflow", () => {
  const file = '.github/workflows/site.yml';
  const read = (...parts) => readFileSync(path.join(...parts), 'utf8');
  const { env, jobs } = parse(read(checkout, file));
  const books = env.BOOKS.split(' ');

  test('actionlint accepts it', async () => {
    expect(await validator('actionlint', [file])).toMatchObject({ code: 0, stdout: '' });
  });

  test('its build gives all that its front page leads to, and no secret', async () => {
    const temp = folder();
    // The bundled game would take minutes, and other tests build it.
    const small = books.filter((each) => !each.endsWith(':content'));
    const { steps } = jobs.publish;
    const { code, stderr } = await run(
      'bash',
      ['-e', '-c', steps.find(({ id }) => id === 'build').run],
      { env: { BOOKS: small.join(' '), RUNNER_TEMP: temp, ADDRESS: 'https://gull.github.io/rf' } },
    );
    expect(code, stderr).toBe(0);

    const upload = steps.find(({ uses }) => uses?.includes('upload-pages-artifact'));
    const site = upload.with.path.replace('${{ runner.temp }}', temp);
    const links = [...read(site, 'index.html').matchAll(/(?:href|src)="(.+?)"/g)].map((m) => m[1]);
    expect(links.filter((link) => link.startsWith('books/'))).toEqual(
      books.map((each) => `books/${each.split(':')[0]}/`),
    );
    expect(
      links.filter((link) => !existsSync(path.join(site, link.replace(/\/$/, '/index.html')))),
    ).toEqual(['books/death-and-taxes/']);

    const adventure = path.join(site, 'books/the-late-assessor');
    expect(read(adventure, 'index.html')).toContain('gull.github.io/rf/books/the-late-assessor/');
    expect(
      ['pdf/zine-a4.pdf', 'the-job.html', 'the-truth.html'].map((name) =>
        existsSync(path.join(adventure, name)),
      ),
    ).toEqual([true, true, false]);
  }, 900_000);
});
