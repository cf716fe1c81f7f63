import type { Node, PhrasingContent, Root, RootContent } from 'mdast';
import type { PluggableList } from 'unified';
import type { VFile } from 'vfile';

/** Another tool's syntax. */
export interface Dialect {
  /** For syntax that would misread ordinary Markdown: whether this file is written in it. */
  claims?: (source: string, format: 'md' | 'mdx') => boolean;
  blocks?: BlockSyntax[];
  spans?: SpanSyntax[];
  /** The names of CommonMark's constructs that this tool lacks. */
  without?: string[];
  /** Joins what `blocks` and `spans` made to its neighbours, in each piece of Markdown parsed. */
  shape?: (tree: Root, reader: Reader) => void;
  /** Plugins for the chapter's whole Markdown tree, and for its HTML tree. */
  remark?: PluggableList;
  rehype?: PluggableList;
}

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
  /** Sticky, and within one line. */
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
  return { start: { line, column: 1 }, end: { line: lastLine, column: 1 } };
}
