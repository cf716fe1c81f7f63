import escapeStringRegexp from 'escape-string-regexp';

export interface Query {
  text: string;
  matchCase: boolean;
  wholeWords: boolean;
  isPattern: boolean;
}

/** Nothing for an empty query, and an error for a pattern that can't be read. */
export function patternOf({
  text,
  matchCase,
  wholeWords,
  isPattern,
}: Query): RegExp | Error | undefined {
  if (!text) return undefined;
  // Words copied from the preview have their quotation marks curled.
  const source = isPattern
    ? text
    : escapeStringRegexp(text).replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]');
  const whole = wholeWords ? `(?<![\\p{L}\\p{N}])(?:${source})(?![\\p{L}\\p{N}])` : source;
  try {
    return new RegExp(whole, matchCase ? 'gu' : 'giu');
  } catch (error) {
    return error as Error;
  }
}

export interface Match {
  file: string;
  line: number;
  column: number;
  /** Its whole line. */
  text: string;
  found: RegExpExecArray;
}

/** A match lies within one line, and is never empty. */
export function* matchesIn(file: string, content: string, pattern: RegExp): Generator<Match> {
  for (const [index, text] of content.split('\n').entries()) {
    for (const found of text.matchAll(pattern)) {
      if (found[0]) yield { file, line: index + 1, column: found.index + 1, text, found };
    }
  }
}

const HIDING = '(?:secret|spoilers?|hidden|private|d-none|(?:gm|dm|referee)[-_]?only)';

/** The words by which a chapter or a passage is kept from players. */
const MARKS = new RegExp(
  [
    String.raw`(?<=:)${HIDING}(?=\[)`,
    String.raw`(?<=::: ?|</?|\[!|[{ ]\.|class=["']?[\w -]*)${HIDING}`,
    String.raw`(?<=<\w[^<>]* )hidden\b`,
    String.raw`^(?:${HIDING}|draft|(?:dg-)?publish(?:ed)?) ?[:=] *(?:true|false|yes|no)\b`,
    String.raw`^editions ?[:=].*|(?<=:)edition(?:\[.*?\])?\{.*?\}`,
  ].join('|'),
  'gi',
);

/** True of a match within such a word. One that takes in the mark's colon or bracket is meant. */
export const isInMark = ({ text, found }: Match): boolean =>
  [...text.matchAll(MARKS)].some(
    ({ 0: mark, index }) =>
      index <= found.index && found.index + found[0].length <= index + mark.length,
  );

/** A file's text with these of its matches replaced. For a pattern, `$1` is its first group. */
export function replaced(
  content: string,
  matches: Match[],
  replacement: string,
  isPattern: boolean,
): string {
  const lines = content.split('\n');
  for (const { line, found } of matches.toReversed()) {
    const text = lines[line - 1] ?? '';
    const insert = isPattern
      ? replacement.replace(/\$([&$\d])/g, (_, key: string) =>
          key === '$' ? '$' : (found[key === '&' ? 0 : Number(key)] ?? ''),
        )
      : replacement;
    lines[line - 1] =
      text.slice(0, found.index) + insert + text.slice(found.index + found[0].length);
  }
  return lines.join('\n');
}
