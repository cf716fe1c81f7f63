import type { Dialect } from '../reader/dialect.ts';
import { remarkCallouts } from './callouts.ts';
import { percentBlock, percentSpans, remarkCommentsInHtml } from './comments.ts';
import { readPluginFence } from './fences.ts';
import { fieldLines, fieldSpan } from './fields.ts';
import { highlight, remarkLooseBold, remarkPictureWidths, wikilink } from './inline.ts';
import { pluginSpans } from './plugin-code.ts';

export const obsidian: Dialect = {
  blocks: [percentBlock, fieldLines],
  spans: [wikilink, highlight, ...percentSpans, ...pluginSpans, fieldSpan],
  code: readPluginFence,
  remark: [remarkCommentsInHtml, remarkCallouts, remarkLooseBold, remarkPictureWidths],
};
