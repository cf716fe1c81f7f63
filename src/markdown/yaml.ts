import type { VFile } from 'vfile';
import { type Document, isScalar, LineCounter, parseDocument, visit, type ErrorCode } from 'yaml';
import { span } from './places.ts';
import { mend, refuse } from './report.ts';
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

export interface ParsedYaml {
  text: string;
  document: Document;
  lineAt: (offset: number) => number;
  /** Its first error. Later ones only follow from that. */
  fault?: { line: number; reason: string };
}

export function yamlDocument(
  text: string,
  options?: Parameters<typeof parseDocument>[1],
): Document {
  const tidied = text
    // Text copied from a web page has no-break spaces where YAML needs plain ones.
    .replace(/(?<=^[ \u00a0]*-?|:)\u00a0/gm, ' ')
    // A closing `---`, as front matter has, would begin a second document.
    .replace(/\n---\s*$/, '\n');
  return parseDocument(tidied, { ...options, logLevel: 'silent' });
}

/** Parses YAML to be read, with each alias replaced by its value. */
export function parseYaml(
  text: string,
  options: Parameters<typeof parseDocument>[1] = {},
): ParsedYaml {
  const lineCounter = new LineCounter();
  const document = yamlDocument(text, { ...options, lineCounter });
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;

  const [error] = document.errors;
  const alias = error ? undefined : expandAliases(document);
  const offset = error?.pos[0] ?? alias?.offset;
  if (offset === undefined) return { text, document, lineAt };

  const line = lineAt(Math.min(offset, text.trimEnd().length));
  const written = text.split('\n')[line - 1]?.trim().slice(0, 80) ?? '';
  const reason = alias?.runsAway
    ? `The aliases up to \`${written}\` repeat more than ${MOST_REPEATED} values. Write out what they stand for.`
    : `\`${written}\` is not valid YAML. ${(error && advice[error.code]) ?? (/: [“‘„]/.test(written) ? straighten : quoteIt)}`;
  return { text, document, lineAt, fault: { line, reason } };
}

/** The `#` of `accent: #a00` or `title: Issue #3`, from where the value begins. */
const CUT_SHORT = /^(?:#[\da-f]{3,8}(?= |$)|[^#]+ #\d(?:(?! #).)*)/i;

/**
 * Reports the values that a `#` cuts short, where it hardly means to open a comment. `above` is the
 * number of the file's lines before the YAML.
 */
export function checkComments(
  file: VFile,
  { text, document, lineAt }: ParsedYaml,
  above = 0,
  isRead: (key: string) => boolean = () => true,
): void {
  const lines = text.split('\n');
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(value) || value.type !== 'PLAIN' || !value.comment || !value.range) return;
      if (!isRead(String(key)) || (value.source && typeof value.value !== 'string')) return;
      const [line, [offset]] = [lineAt(value.range[0]), value.range];
      const whole = lines[line - 1] ?? '';
      const rest = whole.slice(offset - text.lastIndexOf('\n', offset - 1) - 1).trimStart();
      const subject = CUT_SHORT.exec(rest)?.[0].trimEnd();
      if (!subject) return;
      const from = whole.length - rest.length;
      const range = span(above + line, from, from + subject.length);
      const reason = `In \`${subject}\`, the \`#\` opens a comment, so what follows is lost. Put quotes around the value or, for a comment, a space after the \`#\`.`;
      const mends = [
        mend('Put quotes around it', range, JSON.stringify(subject)),
        mend('Make it a comment', range, subject.replace('#', '# ')),
      ];
      refuse(file, 'yaml-comment', above + line, reason, { subject, mends });
    },
  });
}
