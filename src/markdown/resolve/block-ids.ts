import GithubSlugger from 'github-slugger';
import type { Root } from 'hast';
import { BLOCKS } from '../../blocks/index.ts';
import { wordsIn } from '../../blocks/parts/elements.ts';
import { eachElement } from '../../model/walk.ts';

/**
 * Gives an id to each block that needs one, from its words. What a reader writes in a sheet is saved
 * under that id, so it must not depend on the block's line.
 */
export function nameBlocks(tree: Root): void {
  const slugger = new GithubSlugger();
  eachElement(tree, ({ properties: { id } }) => {
    if (typeof id === 'string') slugger.occurrences[id] = 0;
  });
  eachElement(tree, ({ tagName, properties, children }) => {
    const block = BLOCKS.get(tagName);
    if (block?.idPrefix === undefined) return;
    const words = block.content === 'words' ? wordsIn(children) : '';
    const name = words || String(properties.title ?? properties.entry ?? '');
    properties.id ||=
      slugger.slug(`${block.idPrefix}${name}`.replace(/-$/, '')) || slugger.slug('term');
  });
}
