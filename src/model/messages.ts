import type { Finding } from './settings/rules.ts';

/** The ids of the rules, as keys. `src/check` holds the rules, and adds them here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- filled by declaration merging
export interface RuleIds {}
export type RuleId = Extract<keyof RuleIds, string>;

/** Both count from 1, and columns count UTF-16 units, as in unist. */
export interface Point {
  line: number;
  column: number;
}

/** `end` is the place after the last character. */
export interface Range {
  start: Point;
  end: Point;
}

/** Puts `text` in the place of `range`. */
export interface Edit {
  range: Range;
  text: string;
}

/** One way to mend a message: edits to its file, which don't overlap. */
export interface Mend {
  /** What it does, as a button would say. */
  title: string;
  edits: Edit[];
}

export interface Message {
  rule: RuleId;
  severity: 'error' | 'warning';
  file: string;
  line: number;
  message: string;
  /** Absent where only the line is known, as of a fault on the printed page. */
  range?: Range;
  /** The author's words that it is about. `accept` names it by these, however it is worded. */
  subject?: string;
  /** Other words of the author's that it cites, by which `accept` may name it too. */
  cites?: string[];
  mends?: Mend[];
  /** For an error that the author may overrule, the line of `accept` in `book.yaml` that does. */
  accept?: string;
}

/** A message as an entry of `accept`. Its subject outlasts edits that move the line. */
export const findingOf = ({ rule, file, subject, line }: Message): Finding =>
  subject ? { rule, file, text: subject } : { rule, file, line };

/** Where a message about the book as a whole points. `applyRules` puts in the file's real name. */
export const WHOLE_BOOK = { file: 'book.yaml', line: 1 };

export const bookWarning = (rule: RuleId, message: string): Message => ({
  rule,
  severity: 'warning',
  ...WHOLE_BOOK,
  message,
});

/** Whether some would be mended by installing a font or a program, of which no cache would hear. */
export const awaitInstalling = (messages: Message[]): boolean =>
  messages.some(({ rule }) => ['print-glyph', 'print-script', 'press-colour'].includes(rule));

/** A fault in development that no file can be blamed for. */
export const loadFault = (message: string): Message => ({
  rule: 'load',
  severity: 'error',
  file: '.',
  line: 1,
  message,
});
