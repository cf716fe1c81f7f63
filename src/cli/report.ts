import { styleText } from 'node:util';
import type { Message } from '../model/book.ts';

/** How many warnings of one rule a grouped report spells out. */
const SHOWN = 3;

const paint = (style: Parameters<typeof styleText>[0], text: string) =>
  styleText(style, text, { stream: process.stderr });

export const plural = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Writes a line for the author. Stdout is kept for a command's result. */
export function tell(text: string): void {
  process.stderr.write(`${text}\n`);
}

/** Writes a command's result. A book's text must not be able to steer the terminal. */
export function print(lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\n`).join(''));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/**
 * Lists problems. `grouped` sums up a rule's repeated warnings, so that they bury no others. It is
 * only for a book's own messages, since it sends the author to `check` for the rest.
 */
export function showMessages(messages: Message[], { grouped = false } = {}): void {
  if (!grouped) return messages.forEach(showMessage);
  for (const [rule, group] of Map.groupBy(messages, ({ rule }) => rule)) {
    const warnings = group.filter(({ severity }) => severity === 'warning');
    const rest = new Set(warnings.length > SHOWN + 1 ? warnings.slice(SHOWN) : []);
    group.filter((message) => !rest.has(message)).forEach(showMessage);
    if (rest.size === 0) continue;
    const files = plural(new Set([...rest].map(({ file }) => file)).size, 'file');
    tell(
      paint(
        'dim',
        `  … and ${rest.size} more [${rule}] in ${files}; \`${command('check')}\` lists them`,
      ),
    );
  }
}

function showMessage({ file, line, severity, message, rule, accept }: Message): void {
  const place = file === '.' ? '' : `${paint('bold', `${file}:${line}`)} `;
  const label = paint(severity === 'error' ? 'red' : 'yellow', severity);
  tell(`${place}${label}: ${message} ${paint('dim', `[${rule}]`)}`);
  if (accept)
    tell(`  If this is a false alarm, put this line under \`accept:\` in book.yaml:\n  ${accept}`);
}

function quoted(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  // Windows' own terminal knows only double quotes, which no file's name there can hold.
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A command to suggest, as it must be typed: by the route that started this one, with safe quoting. */
export function command(...words: string[]): string {
  const { ROLLFOLD_COMMAND, npm_command } = process.env;
  const program = ROLLFOLD_COMMAND ?? (npm_command ? 'npx rollfold' : 'rollfold');
  return [program, ...words.map(quoted)].join(' ');
}
