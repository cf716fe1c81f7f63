import { attributes, attributesInMdx } from './attributes.ts';
import { colonFences } from './colon-fences.ts';
import { contentsMarks } from './contents-marks.ts';
import { rehypeDiceRoller } from './dice-roller.ts';
import { markdownInHtml } from './markdown-in-html.ts';
import { obsidian } from './obsidian/index.ts';
import { pageBreaks } from './page-breaks.ts';
import { pipeTables } from './pipe-tables.ts';
import type { Dialect } from './reader/dialect.ts';
import { templates } from './templates.ts';

/** Other tools' syntax. Where two could read the same text, the earlier does. */
export const dialects: Dialect[] = [
  colonFences,
  pageBreaks,
  contentsMarks,
  templates,
  pipeTables,
  markdownInHtml,
  obsidian,
  attributes,
  attributesInMdx,
  { rehype: [rehypeDiceRoller] },
];
