import type { Code, RootContent } from 'mdast';
import { remarkDashes } from '../dashes.ts';
import {
  type BlockSyntax,
  type Dialect,
  type DialectIf,
  type Reader,
  runOf,
  type SpanSyntax,
} from '../reader/dialect.ts';
import { paragraph, stacked, tag, text } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';
import { rehypeCaptions, remarkCaptions } from './captions.ts';
import { dashedTable } from './dashed-tables.ts';
import { definitionList, joinDefinitions } from './definitions.ts';
import { remarkDivTitles } from './div-titles.ts';
import { gridTable } from './grid-tables.ts';
import { attachEntries, latexBlocks, latexSpans } from './latex.ts';
import { countedList, letteredList } from './lists.ts';
import { displayMaths, inlineMaths } from './maths.ts';
import { inlineNote, remarkInlineNotes } from './notes.ts';
import { referenceSpans, remarkHeadingReferences } from './references.ts';
import { isForPandoc } from './signs.ts';

/** Verse and addresses: each line starts with a bar, and has no other. */
const lineBlock: BlockSyntax = {
  measure(line) {
    const end = runOf(line, 0, (each) => /^\|( [^|]*)?$/.test(each));
    const isTable = /^\| *:?-+:? *$/.test(line(1) ?? '') || line(-1)?.includes('|');
    return end > 1 && !isTable && !line(end)?.includes('|') ? end : 0;
  },
  read(lines, reader) {
    return [stacked(lines.map((line, below) => reader.inline(line.slice(1), below)))];
  },
};

/** `% Title`, then `% Author` and `% Date`, at the very top. */
const titleBlock: BlockSyntax = {
  measure: (line) =>
    line(-1) === undefined && /^% [^%\p{Ll}][^%]*$/u.test(line(0) ?? '')
      ? runOf(line, 1, (each, at) => at < 3 && /^%( |$)/.test(each))
      : 0,
  read(lines, reader) {
    if (reader.line > 1) return [paragraph(...reader.inline(lines.join('\n')))];
    const [title = [], ...rest] = lines.map((line, below) => reader.inline(line.slice(1), below));
    const credits = rest.filter((part) => part.length > 0).map((part) => paragraph(...part));
    return [{ type: 'heading', depth: 1, children: title }, ...credits];
  },
};

const script = (starts: string, pattern: RegExp, name: string): SpanSyntax => ({
  starts,
  pattern,
  read: ([, words = '']) => [tag(name, [text(words)])],
});

const rawSpan: SpanSyntax = {
  starts: '`',
  pattern: /`([^`\n]+)`\{=(\w+)\}/y,
  read: ([, value = '', format = ''], reader) =>
    canRead(format, reader) ? reader.inline(value) : [],
};

/** Whether text that is meant for one of Pandoc's outputs can be read here. */
function canRead(format: string, { file, line }: Reader): boolean {
  if (/^(html5?|latex|tex)$/.test(format)) return true;
  const reason = `This is for Pandoc's \`${format}\` output alone, and is left out. Write it in Markdown to keep it.`;
  notCarried(file, line, reason);
  return false;
}

function readRawBlock({ lang, value }: Code, reader: Reader): RootContent[] | undefined {
  const format = /^\{=(\w+)\}$/.exec(lang ?? '')?.[1];
  if (!format) return;
  return canRead(format, reader) ? reader.blocks(value, 1) : [];
}

export const pandoc: Dialect = {
  blocks: [
    gridTable,
    dashedTable,
    lineBlock,
    titleBlock,
    countedList,
    letteredList,
    ...displayMaths,
    ...latexBlocks,
    definitionList,
  ],
  spans: [
    inlineNote,
    script('^', /(?<!\^)\^([\p{L}\p{N}+−*†-]{1,20})\^(?!\^)/uy, 'sup'),
    script('~', /(?<=[\p{L})])~(\d{1,3}|[a-z]{1,3})~(?!~)/uy, 'sub'),
    inlineMaths,
    rawSpan,
    ...referenceSpans,
    ...latexSpans,
  ],
  code: readRawBlock,
  shape(tree) {
    joinDefinitions(tree);
    attachEntries(tree);
  },
  remark: [remarkInlineNotes, remarkCaptions, remarkHeadingReferences, remarkDivTitles],
  rehype: [rehypeCaptions],
};

/** In other Markdown, `--` may be a command's flag. */
export const pandocDashes: DialectIf = (source) =>
  isForPandoc(source) ? { remark: [remarkDashes] } : undefined;
