import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Slugger from 'github-slugger';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import { walk } from '../../src/model/walk.ts';

export const checkout = path.resolve(import.meta.dirname, '../..');
export const read = (file) => readFileSync(path.join(checkout, file), 'utf8');

/** Pictures that any example may name without showing them. */
export const exampleArt = {
  'bell.svg': read('starter/bell.svg'),
  'house.svg': read('test/manual/house.svg'),
};

/** A page's examples are its listings that have a `title="FILE"`. Together they make a book. */
export function readPage(file) {
  const page = { file, examples: {}, links: [], anchors: [] };
  const slugger = new Slugger();
  walk(fromMarkdown(read(file)), (node) => {
    const title = node.type === 'code' && /title="(.+?)"/.exec(node.meta ?? '')?.[1];
    if (title) page.examples[title] = `${node.value}\n`;
    if (node.type === 'heading') page.anchors.push(slugger.slug(toString(node)));
    if (node.url && !/^\w+:/.test(node.url)) page.links.push(node.url);
  });
  return page;
}

export const manualFiles = readdirSync(path.join(checkout, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
