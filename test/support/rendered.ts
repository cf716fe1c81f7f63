import { bookFor } from '../../src/model/for-edition.ts';
import { renderTree } from '../../src/render/render.ts';

/** The first chapter as the first edition shows it, with no pictures prepared. */
export function rendered(whole, medium = 'web') {
  const [edition] = whole.editions;
  const book = bookFor(whole, edition);
  const assets = { pictures: {}, typefaces: [], files: {} };
  return renderTree(book.chapters[0].tree, { book, edition, medium, assets });
}
