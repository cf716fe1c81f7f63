import {
  type BlockSyntax,
  type DialectIf,
  type Reader,
  runOf,
  type SpanSyntax,
} from './reader/dialect.ts';

declare module 'vfile' {
  interface DataMap {
    /** Each line of other tools' comments, with its number. A secret's mark in one is no slip. */
    comments: [number, string][];
  }
}

function dropComment(written: string, { file, line }: Reader): [] {
  for (const [below, text] of written.split('\n').entries())
    (file.data.comments ??= []).push([line + below, text]);
  return [];
}

/** A comment that starts a line may run on over paragraphs. */
export function commentBlock(opener: RegExp, closer: RegExp): BlockSyntax {
  const opening = new RegExp(`^\\s*(?:${opener.source})`);
  const leading = new RegExp(`^\\s*(?:(?:${opener.source})[^]*?(?:${closer.source})\\s*)+`);
  return {
    interrupts: 'html',
    measure(line) {
      const first = line(0) ?? '';
      if (!opening.test(first)) return 0;
      if (closer.test(first.replace(opening, ''))) return 1;
      const last = runOf(line, 1, (each) => !closer.test(each));
      return line(last) === undefined ? 0 : last + 1;
    },
    read(lines, reader) {
      const written = lines.join('\n');
      const [comments = ''] = leading.exec(written) ?? [];
      dropComment(comments, reader);
      const after = written.slice(comments.length);
      return after ? reader.blocks(after, lines.length - 1) : [];
    },
  };
}

/** The text of a paragraph, from here on, taken lazily. */
export const WITHIN_PARAGRAPH = String.raw`(?:.|\n(?![ \t]*\n))*?`;

export const commentSpan = (starts: string, opener: RegExp, closer: RegExp): SpanSyntax => ({
  starts,
  pattern: new RegExp(`(?:${opener.source})${WITHIN_PARAGRAPH}(?:${closer.source})`, 'uy'),
  read: ([written], reader) => dropComment(written, reader),
});

/** Liquid's, Hugo's two, Jinja's, kramdown's and LaTeX's two. */
const PAIRS: [RegExp, RegExp][] = [
  [/\{%-? *comment *-?%\}/, /\{%-? *endcomment *-?%\}/],
  [/\{\{[<%] *comment *[>%]\}\}/, /\{\{[<%] *\/ *comment *[>%]\}\}/],
  [/\{\{-? ?\/\*/, /\*\/ ?-?\}\}/],
  [/\{#-?(?=\s|$)/, /#\}/],
  [/\{::comment\}/, /\{:\/(?:comment)?\}/],
  [/\\begin\{comment\}/, /\\end\{comment\}/],
  [/\\iffalse\b/, /\\fi\b/],
];

/** The comments of site generators and of LaTeX. */
export const comments: DialectIf = (source, format) => {
  const used = PAIRS.filter(([opener]) => opener.test(source));
  if (format !== 'md' || used.length === 0) return;
  return {
    blocks: used.map((pair) => commentBlock(...pair)),
    spans: used.map((pair) => commentSpan('{\\', ...pair)),
  };
};
