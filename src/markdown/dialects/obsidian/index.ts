import type { Dialect } from '../reader/dialect.ts';
import { remarkCallouts } from './callouts.ts';
import { commentBlock, commentSpans, remarkCommentsInHtml } from './comments.ts';
import { queries, readPluginFence } from './fences.ts';
import { fieldLines, fieldSpan } from './fields.ts';
import { highlight, remarkLooseBold, wikilink } from './inline.ts';

export const obsidian: Dialect = {
  blocks: [commentBlock, fieldLines],
  spans: [wikilink, highlight, ...commentSpans, queries, fieldSpan],
  code: readPluginFence,
  remark: [remarkCommentsInHtml, remarkCallouts, remarkLooseBold],
};
