import { closest, distance } from 'fastest-levenshtein';
import type { Nodes } from 'mdast';
import type { VFile } from 'vfile';
import type { RuleId } from '../check/raised.ts';

/** A node, or a line number. */
export type Place = { position?: { start: { line: number } } | undefined } | number | undefined;

export const lineOf = (place: Place): number =>
  typeof place === 'number' ? place : (place?.position?.start.line ?? 1);

/** A block of one line, as it was typed. */
export function sourceOf(file: VFile, node: Pick<Nodes, 'position'>): string {
  const line = String(file).split('\n', lineOf(node)).at(-1) ?? '';
  return line.slice((node.position?.start.column ?? 1) - 1).trim();
}

/** Reports something that the book survives. */
export function warn(file: VFile, ruleId: RuleId, place: Place, reason: string) {
  return file.message(reason, { ruleId, place: { line: lineOf(place), column: 1 } });
}

/** Reports something that stops a build. */
export function refuse(file: VFile, ruleId: RuleId, place: Place, reason: string): void {
  warn(file, ruleId, place, reason).fatal = true;
}

/** ` Did you mean …?` where `word` is a likely slip for one of `choices`, else nothing. */
export function suggest(word: string, choices: readonly string[]): string {
  if (choices.length === 0) return '';
  // Two letters typed in the wrong order are one slip, though they are two edits.
  const swapped = choices.find(
    (each) => distance(word, each) === 2 && sorted(each) === sorted(word),
  );
  const near = swapped ?? closest(word, choices);
  const slips = swapped ? 1 : distance(word.toLowerCase(), near.toLowerCase());
  return slips <= Math.max(1, Math.floor((word.length + 1) / 4))
    ? ` Did you mean \`${near}\`?`
    : '';
}

const sorted = (word: string) => [...word].sort().join('');
