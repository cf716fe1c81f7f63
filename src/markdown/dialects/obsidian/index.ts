import type { Dialect } from '../reader/dialect.ts';
import { commentBlock, commentSpan, remarkCommentsInHtml } from './comments.ts';
import { queries, readPluginFence } from './fences.ts';
import { remarkObsidian } from './inline.ts';

export const obsidian: Dialect = {
  blocks: [commentBlock],
  spans: [commentSpan, queries],
  code: readPluginFence,
  remark: [remarkCommentsInHtml, remarkObsidian],
};
