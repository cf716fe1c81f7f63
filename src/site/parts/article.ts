import type { Element } from 'hast';
import { selectAll } from 'hast-util-select';
import { h } from 'hastscript';
import type { Chapter } from '../../model/book.ts';
import type { Context } from '../../model/context.ts';
import { renderChapter } from '../../render/chapters.ts';
import { addDefinitions } from '../definitions.ts';
import { frameTables } from '../table-frames.ts';
import { addHeadingControls, tablesWithin } from '../heading-controls.ts';
import { addStatBlocks } from '../stat-blocks.ts';
import { saveBlanks } from './blanks.ts';
import { rollerData } from './roller-data.ts';

/** A chapter's text on its page. */
export function article(chapter: Chapter, context: Context): Element[] {
  const tree = renderChapter(chapter, context);
  addStatBlocks(tree, context);
  const saving = saveBlanks(tree, chapter, context);
  // A map's places and linked stat blocks are kept in templates.
  const parts = [tree, ...selectAll('template', tree).flatMap(({ content }) => content ?? [])];
  for (const part of parts) {
    frameTables(part);
    addDefinitions(part, context);
  }
  const ids = new Set(chapter.headings.map(({ id }) => id));
  addHeadingControls(tree, ids, context.book.settings.words);
  return [
    h('article.chapter', {}, tree),
    ...saving,
    ...rollerData(parts.flatMap(tablesWithin), context.book),
  ];
}
