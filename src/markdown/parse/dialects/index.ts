import { attributes, attributesInMdx } from './attributes.ts';
import { chat } from './chat.ts';
import { colonFences } from './colon-fences.ts';
import { comments } from './comments.ts';
import { contentsMarks } from './contents-marks.ts';
import { rehypeDiceRoller } from './dice-roller.ts';
import { docsify, mkdocs } from './doc-sites.ts';
import { eastAsian } from './east-asian.ts';
import { hiddenDivs } from './hidden-divs.ts';
import { homebrewery } from './homebrewery/index.ts';
import { pastedHeading } from './loose-headings.ts';
import { indentedHtml, markdownInHtml } from './markdown-in-html.ts';
import { mermaid } from './mermaid.ts';
import { obsidian } from './obsidian/index.ts';
import { pageBreaks } from './page-breaks.ts';
import { pandoc, pandocDashes } from './pandoc/index.ts';
import { bracketMaths } from './pandoc/maths.ts';
import { pipeTable } from './pipe-tables.ts';
import type { Dialect, DialectIf } from './reader/dialect.ts';
import { templates } from './templates.ts';
import { virtualTabletops } from './virtual-tabletops.ts';

/** Other tools' syntax. Where two could read the same text, the earlier does. */
const dialects: (Dialect | DialectIf)[] = [
  comments,
  pageBreaks,
  homebrewery,
  colonFences,
  hiddenDivs,
  eastAsian,
  contentsMarks,
  templates,
  { blocks: [pipeTable({ spans: false }), pastedHeading] },
  mkdocs,
  docsify,
  markdownInHtml,
  indentedHtml,
  mermaid,
  obsidian,
  pandoc,
  pandocDashes,
  bracketMaths,
  chat,
  virtualTabletops,
  attributes,
  attributesInMdx,
  { rehype: [rehypeDiceRoller] },
];

export const dialectsOf = (source: string, format: 'md' | 'mdx'): Dialect[] =>
  dialects.flatMap((each) => (typeof each === 'function' ? (each(source, format) ?? []) : each));
