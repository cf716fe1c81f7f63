import { isScalar, LineCounter, parseDocument, visit, type ErrorCode } from 'yaml';
import { expandAliases, MOST_REPEATED } from './yaml-aliases.ts';

const quoteIt = 'Put quotes around a value that holds a colon or starts with a symbol.';
const straighten = 'Put straight quotes (") around the value, in place of curly ones.';

const advice: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'This key is set twice; keep one.',
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  BAD_INDENT: 'Indent the lines of one list or group alike, and close every bracket.',
  MISSING_CHAR: 'Close every quote, and write each setting as `name: value`.',
  MULTILINE_IMPLICIT_KEY: 'Write each setting as `name: value`, with a space after the colon.',
};

/** Parses YAML as people type it. `fault` is its first error; later ones only follow from that. */
export function parseYaml(text: string, options: Parameters<typeof parseDocument>[1] = {}) {
  const lineCounter = new LineCounter();
  const settled = { ...options, lineCounter, logLevel: 'silent' } as const;
  const tidied = text
    // Text copied from a web page has no-break spaces where YAML needs plain ones.
    .replace(/(?<=^[ \u00a0]*-?|:)\u00a0/gm, ' ')
    // A closing `---`, as front matter has, would begin a second document.
    .replace(/\n---\s*$/, '\n');
  const document = parseDocument(tidied, settled);
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;

  const [error] = document.errors;
  // Not after an error, which may be that it is nested too deeply to visit.
  visit(error ? null : document, {
    // The `#` of `accent: #a00` or `title: Issue #3` is not meant to open a comment.
    Pair(_, { value }) {
      if (!isScalar(value) || value.type !== 'PLAIN' || !value.comment) return;
      const [rest = ''] = value.comment.split(/\n| #/);
      if (!value.source && /^[\da-f]{3,8}\s*$/i.test(rest)) value.value = `#${rest.trim()}`;
      else if (typeof value.value === 'string' && /^\d/.test(rest)) value.value += ` #${rest}`;
    },
  });
  const alias = error ? undefined : expandAliases(document);
  const offset = error?.pos[0] ?? alias?.offset;
  if (offset === undefined) return { document, lineAt };

  const line = lineAt(Math.min(offset, text.trimEnd().length));
  const written = text.split('\n')[line - 1]?.trim().slice(0, 80) ?? '';
  const reason = alias?.runsAway
    ? `The aliases up to \`${written}\` repeat more than ${MOST_REPEATED} values. Write out what they stand for.`
    : `\`${written}\` is not valid YAML. ${(error && advice[error.code]) ?? (/: [“‘„]/.test(written) ? straighten : quoteIt)}`;
  return { document, lineAt, fault: { line, reason } };
}
