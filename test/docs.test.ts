import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { BLOCKS } from '../src/blocks/index.ts';
import { jsonSchema } from '../src/book/settings/json-schema.ts';
import { program } from '../src/cli/program.ts';
import { walk } from '../src/model/walk.ts';
import { checkout, exampleArt, manualFiles, read, readPage } from './manual/pages.ts';
import { folder, rollfold } from './support/book.ts';
import { load } from './support/manuscript.ts';

const readme = readPage('README.md');
const pages = [readme, ...manualFiles.map(readPage)];

function leadsSomewhere(link, from) {
  const [name, anchor] = link.split('#');
  const file = name ? path.posix.join(path.dirname(from), name) : from;
  if (anchor === undefined) return existsSync(path.join(checkout, file));
  return pages.find((page) => page.file === file)?.anchors.includes(anchor);
}

function loadExamples(examples) {
  // A page may show settings alone, and a book needs a chapter.
  const hasChapter = Object.keys(examples).some((name) => /\.mdx?$/.test(name));
  const chapter = hasChapter ? {} : { 'rules.md': '# Rules\n\nBe kind.\n' };
  return load({ ...exampleArt, ...examples, ...chapter });
}

describe.each(pages)('$file', ({ file, examples, links }) => {
  test('links lead somewhere', () => {
    expect(links.filter((link) => !leadsSomewhere(link, file))).toEqual([]);
  });

  if (Object.keys(examples).length === 0) return;
  test('its examples make a book with no faults', async () => {
    expect((await loadExamples(examples)).messages).toEqual([]);
  });
});

test("the README lists every page of the manual, in the manual's order", () => {
  const listed = [...read('README.md').matchAll(/^\| \[.+?\]\(docs\/(.+?)\)/gm)].map((m) => m[1]);
  expect(listed).toEqual(parse(read('docs/book.yaml')).chapters);
  expect(listed.map((name) => `docs/${name}`).sort()).toEqual(manualFiles.toSorted());
});

test('the manual has every command and flag', () => {
  const names = program.commands.flatMap((command) => [
    `\`${command.name()}`,
    ...command.options.map(({ long }) => `\`${long}`),
  ]);
  const manual = read('docs/command-line.md');
  expect(names.filter((name) => !manual.includes(name))).toEqual([]);
});

test('the tables of settings have every setting once, and no other', () => {
  const settings = Object.entries(jsonSchema().properties).flatMap(([name, { properties }]) =>
    ['print', 'zine', 'press'].includes(name)
      ? Object.keys(properties).map((part) => `${name}.${part}`)
      : name,
  );
  const listed = [...read('docs/settings.md').matchAll(/^\| (`.+?`) +\|/gm)].flatMap(([, cell]) =>
    cell.replaceAll('`', '').split(', '),
  );
  expect(listed.sort()).toEqual(settings.sort());
});

describe('the page of blocks', () => {
  const { examples, links } = readPage('docs/blocks.md');

  test('has an example of every block', async () => {
    const used = new Set();
    for (const { tree } of (await loadExamples(examples)).chapters) {
      walk(tree, (node) => void used.add(node.tagName));
    }
    expect([...BLOCKS.keys()].filter((name) => !used.has(name))).toEqual([]);
  });

  test('has a picture of every example', () => {
    const chapters = Object.keys(examples).filter((name) => name.endsWith('.md'));
    expect(links.filter((link) => link.endsWith('.png'))).toEqual(
      chapters.map((name) => `pictures/${name.replace(/md$/, 'png')}`),
    );
  });
});

test('Rollfold builds its own manual, without a warning', async () => {
  const out = path.join(folder(), 'out');
  const { code, stderr } = await rollfold(['build', 'docs', '--only', 'site', '--out', out]);
  expect({ code, warnings: stderr.match(/.*warning.*/g) }).toEqual({ code: 0, warnings: null });
  expect(readdirSync(out)).toEqual(
    expect.arrayContaining(manualFiles.map((file) => `${path.basename(file, '.md')}.html`)),
  );
  expect(readFileSync(path.join(out, 'guide.html'), 'utf8')).toContain('Open the print dialog');
});
