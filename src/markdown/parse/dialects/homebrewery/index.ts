import { remarkDashes } from '../dashes.ts';
import { tightHeading } from '../loose-headings.ts';
import { pipeTable } from '../pipe-tables.ts';
import { type DialectIf, withoutCode } from '../reader/dialect.ts';
import { rehypeClasses } from './classes.ts';
import {
  applyInjections,
  curlyBlocks,
  curlySpans,
  injectionBlock,
  injectionSpan,
} from './curly.ts';
import { remarkHeader, remarkPageAnchors } from './header.ts';
import { readLegacy } from './legacy.ts';
import { alignParagraphs, lineBlocks, lineSpans } from './lines.ts';
import { variableBlocks, variableSpan } from './variables.ts';

const curlyBlock = /^[ \t]*\{\{[\w#-][^\s{}]*(?:"[^"\n]*"[^\s{}]*)?[ \t]*$/m;

/** What only a brew has. */
const signs = [
  curlyBlock,
  /\{\{(pageNumber|footnote |(front|inside|part|back)Cover|artist,|watercolor\d|fa[srb]?,fa-|(color|display|visibility|opacity|font-[a-z]+|width|margin-[a-z]+):[^\s{}])/,
  /^\\(page|column|pagebreakNum)[ \t]*(\{.*)?$/m,
  /^___+[ \t]*\n(___+[ \t]*\n)?> ?##/m,
  /<div class=["'](pageNumber|descriptive|classTable|spellList)\b|<div class='footnote'|^ *\.phb\b/m,
  // With no space before the colons, it is a field of Obsidian's Dataview.
  /^\*\*[^*\n]+\*\*[ \t]+::/m,
  /:(df|ei|gi|fa[srb])_\w+:/,
];

const isBrew = (source: string): boolean =>
  /^\s*```metadata\n/.test(source) ||
  signs.some((sign) => sign.test(source) && sign.test(withoutCode(source)));

/** Homebrewery V3, its legacy renderer and GM Binder. Much of it would misread other Markdown. */
export const homebrewery: DialectIf = (source, format) => {
  if (format !== 'md' || !isBrew(source)) return;
  return {
    blocks: [
      ...curlyBlocks,
      injectionBlock,
      tightHeading,
      pipeTable({ spans: true }),
      ...variableBlocks(source),
      ...lineBlocks,
    ],
    spans: [...curlySpans, injectionSpan, variableSpan, ...lineSpans],
    // Authors indent what is inside braces.
    without: /^[ \t]*\}\}[ \t]*$/m.test(source) ? ['codeIndented'] : [],
    shape(tree, reader) {
      applyInjections(tree);
      alignParagraphs(tree);
      readLegacy(tree, reader);
    },
    remark: [remarkHeader, remarkPageAnchors, remarkDashes],
    rehype: [rehypeClasses],
  };
};
