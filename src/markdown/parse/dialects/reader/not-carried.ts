import type { VFile } from 'vfile';
import { lineOf, type Place, warn } from '../../../report.ts';
import type { SpanSyntax } from './dialect.ts';
import { text } from './nodes.ts';

const LINES_SHOWN = 8;

type Repeats = Map<string, { message: { reason: string }; lines: Set<number> }>;
const said = new WeakMap<VFile, Repeats>();

/** Says what doesn't carry over and what to write instead: once a file, with its other lines. */
export function notCarried(file: VFile, place: Place, reason: string): void {
  const repeats: Repeats = said.get(file) ?? (new Map() as Repeats);
  said.set(file, repeats);
  const earlier = repeats.get(reason);
  if (!earlier) {
    const message = warn(file, 'foreign-syntax', place, reason);
    repeats.set(reason, { message, lines: new Set([lineOf(place)]) });
    return;
  }
  const { message, lines } = earlier;
  if (lines.add(lineOf(place)).size === 1) return;
  const shown = lines.values().drop(1).take(LINES_SHOWN).toArray();
  const more = lines.size - 1 - shown.length;
  message.reason = `${reason} Also on line${shown.length > 1 ? 's' : ''} ${shown.join(', ')}${more ? ` and ${more} more` : ''}.`;
}

/** Syntax that stays as it is, with a warning. */
export const shownAsTyped = (starts: string, pattern: RegExp, reason: string): SpanSyntax => ({
  starts,
  pattern,
  read([written], { file, line }) {
    notCarried(file, line, reason);
    return [text(written)];
  },
});
