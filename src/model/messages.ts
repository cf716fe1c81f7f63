import type { Message } from './book.ts';

/** Where a message about the book as a whole points. `applyRules` puts in the file's real name. */
export const WHOLE_BOOK = { file: 'book.yaml', line: 1 };

export const bookWarning = (rule: string, message: string): Message => ({
  rule,
  severity: 'warning',
  ...WHOLE_BOOK,
  message,
});

/** A fault in development that no file can be blamed for. */
export const loadFault = (message: string): Message => ({
  rule: 'load',
  severity: 'error',
  file: '.',
  line: 1,
  message,
});
