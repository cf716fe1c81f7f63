import type { Code, Node, PhrasingContent, Root, RootContent } from 'mdast';
import type { PluggableList } from 'unified';
import type { VFile } from 'vfile';

/** Another tool's syntax. */
export interface Dialect {
  blocks?: BlockSyntax[];
  spans?: SpanSyntax[];
  /** The names of CommonMark's constructs that this tool lacks. */
  without?: string[];
  /** What a fenced block of code stands for, if it is more than code. */
  code?: (node: Code, reader: Reader) => RootContent[] | undefined;
  /** Joins what `blocks` and `spans` made to its neighbours, in each piece of Markdown parsed. */
  shape?: (tree: Root, reader: Reader) => void;
  /** Plugins for the chapter's whole Markdown tree, and for its HTML tree. */
  remark?: PluggableList;
  rehype?: PluggableList;
}

/** For syntax that would misread ordinary Markdown: the dialect, if this file is written in it. */
export type DialectIf = (source: string, format: 'md' | 'mdx') => Dialect | undefined;

/** The lines from here on, without the marks of the quote or list that they stand in. */
export type Lines = (index: number) => string | undefined;

export interface BlockSyntax {
  /** How many lines the block has; 0 if none starts here. `line(-1)` is the one above, as typed. */
  measure: (line: Lines) => number;
  read: (lines: string[], reader: Reader) => RootContent[];
  /** What it can end without a blank line: a paragraph, or that and a block of HTML. */
  interrupts?: 'paragraph' | 'html';
  /** May start four spaces in, where Markdown sees code. */
  indented?: true;
  /** The label that links may refer to, if the block is a definition. */
  defines?: (line: string) => string;
}

export interface SpanSyntax {
  /** The characters that it can start with. */
  starts: string;
  /** Sticky. */
  pattern: RegExp;
  read: (match: RegExpExecArray, reader: Reader) => PhrasingContent[];
}

/** Parses the Markdown inside a piece of syntax. `below` counts lines down from its first. */
export interface Reader {
  file: VFile;
  line: number;
  blocks: (text: string, below?: number) => RootContent[];
  inline: (text: string, below?: number) => PhrasingContent[];
}

/** A block of one line. */
export const oneLine = (
  pattern: RegExp,
  read: (match: RegExpExecArray, reader: Reader) => RootContent[],
  interrupts: BlockSyntax['interrupts'] = 'html',
): BlockSyntax => ({
  interrupts,
  measure: (line) => Number(pattern.test(line(0)?.trim() ?? '')),
  read([line = ''], reader) {
    const match = pattern.exec(line.trim());
    return match ? read(match, reader) : [];
  },
});

/** The index of the first line, from `start`, that is missing or fails `test`. */
export function runOf(line: Lines, start: number, test: (text: string, at: number) => boolean) {
  let index = start;
  for (let text; (text = line(index)) !== undefined && test(text, index);) index++;
  return index;
}

export function placeAt(line: number, lastLine = line): NonNullable<Node['position']> {
  // The HTML parser takes a place only if it has an offset.
  const point = { line, column: 1, offset: 0 };
  return { start: point, end: { ...point, line: lastLine } };
}

export const isBlank = (line: string | undefined): boolean => !line?.trim();

/** Where the indented lines from `start` end, with the blank ones among them but not those after. */
export function indentedRun(line: Lines, start: number, indent: RegExp): number {
  let end = runOf(line, start, (text) => isBlank(text) || indent.test(text));
  while (end > start && isBlank(line(end - 1))) end--;
  return end;
}

/** Joins lines, less the indentation that they share. */
export function dedent(lines: string[]): string {
  const spaced = lines.map((line) => line.replace(/^\t+/, (tabs) => '    '.repeat(tabs.length)));
  const shared = spaced
    .filter((line) => !isBlank(line))
    .reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return spaced.map((line) => line.slice(shared)).join('\n');
}

/** Text without its code, in which to look for the signs of a dialect. */
export const withoutCode = (source: string): string =>
  source.replace(
    /^[ >]*(`{3,}|~{3,})[^`\n]*\n[^]*?(?:^[ >]*\1|$(?![^]))|^(?: {4}|\t).*|`[^`\n]+`/gm,
    '',
  );
