import type { Book } from '../model/book.ts';
import { BookError } from '../model/error.ts';
import { findingOf, type Message, WHOLE_BOOK } from '../model/messages.ts';
import type { Finding } from '../model/settings/rules.ts';
import { RULES } from './index.ts';

type Judge = Pick<Book, 'settings' | 'settingsFile' | 'settingLines'>;

/**
 * Messages as the book's `rules` and `accept` would have them. Every message passes through here,
 * whichever step found it, before it is shown or allowed to stop a build.
 */
export function applyRules(messages: Message[], book: Judge): Message[] {
  const { rules, accept } = book.settings;
  return messages.flatMap((found) => {
    const message = found.file === WHOLE_BOOK.file ? inSettings(found, book) : found;
    if (message.severity === 'error' && !isWaivable(message)) return message;
    const severity = rules[message.rule] ?? message.severity;
    const lines = [message.line, found.line];
    if (severity === 'off' || accept.some((finding) => names(finding, message, lines))) return [];
    const stops = severity === 'error' && isWaivable(message);
    return { ...message, severity, ...(stops && { accept: acceptLine(message) }) };
  });
}

/** The warnings that the book's rules leave. An error among them stops the work, with `summary`. */
export function passRules(found: Message[], book: Judge, summary: string): Message[] {
  const said = applyRules(found, book);
  if (said.some(({ severity }) => severity === 'error')) throw new BookError(summary, said);
  return said;
}

/**
 * Steps cite the top of `book.yaml` for the book as a whole. That file may have another name or
 * none, and the rule may be about a setting in it, or in a group such as `print`.
 */
function inSettings(message: Message, { settingsFile, settingLines }: Judge): Message {
  const { setting = '' } = RULES.get(message.rule) ?? {};
  const [group = ''] = setting.split('.');
  const line = settingLines[setting] ?? settingLines[group] ?? message.line;
  return { ...message, file: settingsFile ?? '.', line };
}

/** An error under a rule that mostly warns marks a case that nothing can be built with. */
const isWaivable = ({ rule }: Message) => RULES.get(rule)?.severity === 'error';

const names = ({ rule, file, text, line }: Finding, message: Message, lines: number[]): boolean =>
  rule === message.rule &&
  file === message.file &&
  (line === undefined || lines.includes(line)) &&
  (text === undefined || wordsOf(message).includes(text));

/** `text` may also be any other quotation, even one from the advice. */
const wordsOf = ({ subject, cites = [], message }: Message) => [
  subject,
  ...cites,
  ...[...message.matchAll(/“(.+?)”|`(.+?)`/g)].map(([, curled, ticked]) => curled ?? ticked),
];

function acceptLine(message: Message): string {
  const { rule, file, text, line } = findingOf(message);
  const which = text ? `text: ${JSON.stringify(text)}` : `line: ${line}`;
  return `- { rule: ${rule}, file: ${JSON.stringify(file)}, ${which} }`;
}
