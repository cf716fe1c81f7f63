import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { renderTree } from '../../src/render/render.ts';
import { load, places } from '../support/manuscript.ts';

const MAP = { src: 'm.webp', srcset: '', print: 'm.jpg', width: 300, height: 200, alt: '' };

/** Renders `text` as a chapter, with no folder and no build. Every picture is the same one. */
export async function rendered(text, medium = 'print', others = {}, options = {}) {
  const book = await load({ 'a.md': text, ...others }, [], options);
  const chapter = book.chapters.find(({ file }) => file === 'a.md');
  const [messages, at] = [book.messages, places(book.messages)];
  const pictures = Object.fromEntries(Object.keys(others).map((name) => [`file:${name}`, MAP]));
  const assets = { files: {}, pictures, faces: [], typefaces: [], ornaments: {}, messages: [] };
  const context = { book, edition: book.editions[0], medium, assets };
  const tree = renderTree(chapter.tree, context);
  return {
    ...{ book, tree, context, messages, at },
    one: (selector) => select(selector, tree),
    all: (selector) => selectAll(selector, tree),
    texts: (selector, within = tree) =>
      selectAll(selector, within).map((node) => toString(node).replace(/\s+/g, ' ').trim()),
  };
}
