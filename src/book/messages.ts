import type { VFile } from 'vfile';
import type { Message } from '../model/book.ts';

export const messagesOf = (file: VFile): Message[] =>
  file.messages.map(({ ruleId, fatal, line, reason }) => ({
    rule: ruleId ?? 'unknown',
    severity: fatal ? 'error' : 'warning',
    file: file.path,
    line: line ?? 1,
    message: reason,
  }));

/** Sorts messages by file, in the order of `files`, and then by line. */
export function inReadingOrder(messages: Message[], files: string[]): Message[] {
  const places = new Map(files.map((file, index) => [file, index]));
  const place = ({ file }: Message) => places.get(file) ?? files.length;
  return messages.toSorted(
    (a, b) => place(a) - place(b) || a.file.localeCompare(b.file, 'en') || a.line - b.line,
  );
}

/** The `messages` of a rule and place that neither `known` nor an earlier one of them has. */
export function newAmong(messages: Message[], known: Message[]): Message[] {
  const keyOf = ({ rule, file, line }: Message) => `${rule} ${file}:${line}`;
  const seen = new Set(known.map(keyOf));
  return messages.filter((message) => !seen.has(keyOf(message)) && seen.add(keyOf(message)));
}
