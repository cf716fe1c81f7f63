import type { Dialect } from '../reader/dialect.ts';
import { commentBlock, commentSpan, remarkCommentsInHtml } from './comments.ts';
import { remarkObsidian } from './inline.ts';

export const obsidian: Dialect = {
  blocks: [commentBlock],
  spans: [commentSpan],
  remark: [remarkCommentsInHtml, remarkObsidian],
};
