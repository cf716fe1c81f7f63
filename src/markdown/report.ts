import { closest, distance } from 'fastest-levenshtein';
import type { Nodes } from 'mdast';
import type { VFile } from 'vfile';
import type { Mend, Range, RuleId } from '../model/messages.ts';
import { findIn, lineOf, linesOf, type Place, rangeOf, span } from './places.ts';

export { lineOf, type Place };

declare module 'vfile-message' {
  interface VFileMessage {
    cites?: string[] | undefined;
    mends?: Mend[] | undefined;
  }
}

/** What a program can know of a message without reading it. */
export interface Details {
  /** The author's words that it is about. Where they are found in its place, they are its range. */
  subject?: string | undefined;
  /** Other words of the author's that it quotes. */
  cites?: string[] | undefined;
  /** What to look for in its place, where the subject is typed otherwise, or more than once. */
  at?: string | RegExp | undefined;
  /** What to write instead of that, which is offered as a mend. */
  instead?: string | undefined;
  mends?: Mend[] | undefined;
}

/** A block of one line, as it was typed. */
export function sourceOf(file: VFile, node: Pick<Nodes, 'position'>): string {
  const line = linesOf(file)[lineOf(node) - 1] ?? '';
  return line.slice((node.position?.start.column ?? 1) - 1).trim();
}

/** Reports something that the book survives. */
export function warn(file: VFile, ruleId: RuleId, place: Place, reason: string, details?: Details) {
  const { subject, cites, at = subject, instead, mends = [] } = details ?? {};
  const found = at === undefined ? undefined : findIn(file, place, at);
  // `accept` may name a message by its line, which is always that of its place.
  const range = found?.start.line === lineOf(place) ? found : rangeOf(file, place);
  const message = file.message(reason, { ruleId, place: range });
  const offered = found && instead ? [mend(`Write “${instead}”`, found, instead), ...mends] : mends;
  message.actual = subject;
  message.cites = cites;
  if (offered.length > 0) message.mends = offered;
  return message;
}

/** Reports something that stops a build. */
export function refuse(...message: Parameters<typeof warn>): void {
  warn(...message).fatal = true;
}

/** A mend of one edit. */
export const mend = (title: string, range: Range, text: string): Mend => ({
  title,
  edits: [{ range, text }],
});

/** A mend that puts lines above and below a block. One in a list or a quote gets none. */
export function surround(
  title: string,
  file: VFile,
  node: Pick<Nodes, 'position'>,
  above: string,
  below: string,
): Mend[] {
  if (node.position?.start.column !== 1) return [];
  const [first, last] = [node.position.start.line, node.position.end.line];
  const end = linesOf(file)[last - 1]?.length ?? 0;
  const edits = [
    { range: span(first, 0, 0), text: `${above}\n\n` },
    { range: span(last, end, end), text: `\n\n${below}` },
  ];
  return [{ title, edits }];
}

/** The one of `choices` that `word` is a likely slip for. */
export function nearest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0) return undefined;
  // Two letters typed in the wrong order are one slip, though they are two edits.
  const swapped = choices.find(
    (each) => distance(word, each) === 2 && sorted(each) === sorted(word),
  );
  const near = swapped ?? closest(word, choices);
  const slips = swapped ? 1 : distance(word.toLowerCase(), near.toLowerCase());
  return slips <= Math.max(1, Math.floor((word.length + 1) / 4)) ? near : undefined;
}

export const didYouMean = (near: string | undefined): string =>
  near === undefined ? '' : ` Did you mean \`${near}\`?`;

/** ` Did you mean …?` where `word` is a likely slip for one of `choices`, else nothing. */
export const suggest = (word: string, choices: readonly string[]): string =>
  didYouMean(nearest(word, choices));

const sorted = (word: string) => [...word].sort().join('');
