import type { Book, Message } from '../model/book.ts';
import type { Finding } from '../model/settings/rules.ts';
import { RULES } from './index.ts';

/**
 * Messages as the book's `rules` and `accept` would have them. Every message passes through here,
 * whichever step found it, before it is shown or allowed to stop a build.
 */
export function applyRules(
  messages: Message[],
  { settings, settingsFile }: Pick<Book, 'settings' | 'settingsFile'>,
): Message[] {
  return messages.flatMap((found) => {
    // Steps cite `book.yaml` for the book as a whole, though it may have another name or none.
    const message = found.file === 'book.yaml' ? { ...found, file: settingsFile ?? '.' } : found;
    if (message.severity === 'error' && !isWaivable(message)) return message;
    const severity = settings.rules[message.rule] ?? message.severity;
    const accepted = settings.accept.some((finding) => names(finding, message));
    if (severity === 'off' || accepted) return [];
    const stops = severity === 'error' && isWaivable(message);
    return { ...message, severity, ...(stops && { accept: acceptLine(message) }) };
  });
}

/** An error under a rule that mostly warns marks a case that nothing can be built with. */
const isWaivable = ({ rule }: Message) => RULES.get(rule)?.severity === 'error';

const quotesIn = ({ message }: Message): string[] =>
  [...message.matchAll(/“(.+?)”|`(.+?)`/g)].map(([, curled, ticked]) => curled ?? ticked ?? '');

/** Version 1 of `accept` may give any quotation, even one from the advice, so those count too. */
const wordsOf = (message: Message) => [
  message.subject,
  ...(message.cites ?? []),
  ...quotesIn(message),
];

const names = ({ rule, file, text, line }: Finding, message: Message): boolean =>
  rule === message.rule &&
  file === message.file &&
  (line === undefined || line === message.line) &&
  (text === undefined || wordsOf(message).includes(text));

/** Quoted words outlast edits that move the line, so they name the message where there are any. */
function acceptLine(message: Message): string {
  const text = message.subject ?? quotesIn(message)[0];
  const which = text ? `text: ${JSON.stringify(text)}` : `line: ${message.line}`;
  return `- { rule: ${message.rule}, file: ${JSON.stringify(message.file)}, ${which} }`;
}
