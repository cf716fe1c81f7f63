import type { VFile } from 'vfile';
import type { Message, RuleId } from '../model/messages.ts';

export const messagesOf = (file: VFile): Message[] =>
  file.messages.map(({ ruleId, fatal, line, reason, place, actual, cites, mends }) => ({
    rule: ruleId as RuleId,
    severity: fatal ? 'error' : 'warning',
    file: file.path,
    line: line ?? 1,
    message: reason,
    ...(place && 'start' in place && { range: place }),
    ...(actual && { subject: actual }),
    ...(cites && { cites }),
    ...(mends && { mends }),
  }));

/** The reverse of `messagesOf`, for those that were kept with a chapter's parse. */
export function restoreMessages(file: VFile, messages: Message[]): void {
  for (const { rule, severity, line, message, range, subject, cites, mends } of messages) {
    const restored = file.message(message, { ruleId: rule, place: range ?? { line, column: 1 } });
    Object.assign(restored, { fatal: severity === 'error', actual: subject, cites, mends });
  }
}

/** Sorts messages by file, in the order of `files`, and then by line. */
export function inReadingOrder(messages: Message[], files: string[]): Message[] {
  const places = new Map(files.map((file, index) => [file, index]));
  const place = ({ file }: Message) => places.get(file) ?? files.length;
  return messages.toSorted(
    (a, b) => place(a) - place(b) || a.file.localeCompare(b.file, 'en') || a.line - b.line,
  );
}

/** Rules that find something missing, which may only have been cut from this copy. */
const OF_ABSENCE: RuleId[] = [
  'block-table',
  'catalogue-list',
  'dice-name',
  'generator-link',
  'sheet-from',
];

declare module 'vfile' {
  interface DataMap {
    /** In a copy that leaves parts out, the book's messages before it did. */
    beforeCutting: Message[];
  }
}

/** A file's messages, but for those that blame its author for what was cut. */
export function faultsOf(file: VFile): Message[] {
  const { beforeCutting } = file.data;
  const messages = messagesOf(file);
  const isFromCutting = (message: Message) =>
    beforeCutting && OF_ABSENCE.includes(message.rule) && newAmong([message], beforeCutting)[0];
  return messages.filter((message) => !isFromCutting(message));
}

/** The `messages` of a rule and place that neither `known` nor an earlier one of them has. */
export function newAmong(messages: Message[], known: Message[]): Message[] {
  const keyOf = ({ rule, file, line }: Message) => `${rule} ${file}:${line}`;
  const seen = new Set(known.map(keyOf));
  return messages.filter((message) => !seen.has(keyOf(message)) && seen.add(keyOf(message)));
}
