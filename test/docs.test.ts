import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Slugger from 'github-slugger';
import { toString } from 'mdast-util-to-string';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { program } from '../src/cli/program.ts';
import { walk } from '../src/model/walk.ts';
import { build, checkout, folder, rollfold } from './support/book.ts';

const read = (file) => readFileSync(path.join(checkout, file), 'utf8');
const pages = [
  'README.md',
  ...readdirSync(path.join(checkout, 'docs')).map((name) => `docs/${name}`),
]
  .filter((file) => file.endsWith('.md'))
  .map((file) => {
    const page = { file, examples: {}, links: [], anchors: [] };
    const slugger = new Slugger();
    walk(fromMarkdown(read(file)), (node) => {
      const title = node.type === 'code' && /title="(.+?)"/.exec(node.meta ?? '')?.[1];
      if (title) page.examples[title] = `${node.value}\n`;
      if (node.type === 'heading') page.anchors.push(slugger.slug(toString(node)));
      if (node.url && !/^\w+:/.test(node.url)) page.links.push(node.url);
    });
    return page;
  });

function leadsSomewhere(link, from) {
  const [name, anchor] = link.split('#');
  const file = name ? path.posix.join(path.dirname(from), name) : from;
  if (anchor === undefined) return existsSync(path.join(checkout, file));
  return pages.find((page) => page.file === file)?.anchors.includes(anchor);
}

describe.each(pages)('$file', ({ file, examples, links }) => {
  test('links lead somewhere', () => {
    expect(links.filter((link) => !leadsSomewhere(link, file))).toEqual([]);
  });

  if (Object.keys(examples).length === 0) return;
  test('its examples make a book that checks clean and builds', async () => {
    // A page may show settings alone, and a book needs a chapter.
    const hasChapter = Object.keys(examples).some((name) => /\.mdx?$/.test(name));
    const dir = folder(
      hasChapter ? examples : { ...examples, 'rules.md': '# Rules\n\nBe kind.\n' },
    );
    expect(JSON.parse((await rollfold(['check', dir, '--json'])).stdout)).toEqual([]);
    const out = await build(dir, '--only', 'site,pdf');
    expect(readdirSync(path.join(out, 'pdf'))).toContain('booklet.pdf');
  });
});

test('the README lists every page of the manual', () => {
  const [readme, ...manual] = pages;
  expect(manual.map(({ file }) => file).filter((file) => !readme.links.includes(file))).toEqual([]);
});

test('the manual has every command and flag', () => {
  const names = program.commands.flatMap((command) => [
    `\`${command.name()}`,
    ...command.options.map(({ long }) => long),
  ]);
  const manual = read('docs/command-line.md');
  expect(names.filter((name) => !manual.includes(name))).toEqual([]);
});
