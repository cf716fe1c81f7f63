/** Lets a few blocks of the site's page on show be changed, ahead of the whole page. */
import { element, one } from '../../../browser/dom.ts';
import type { BlockChange } from '../block-change.ts';

export function replaceBlocks({ at, count, html }: BlockChange): void {
  const article = one('article');
  const { content } = element('template', { innerHTML: html });
  const blocks = [...article.children];
  article.insertBefore(content, blocks[at] ?? null);
  for (const old of blocks.slice(at, at + count)) old.remove();
}
