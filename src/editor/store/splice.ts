/** One change to a text, with enough round it to find its place if the text has since moved. */
export interface Splice {
  at: number;
  removed: string;
  inserted: string;
  before: string;
  after: string;
}

/** How many characters of each side must match, the surest first. */
const MATCHES = [32, 16, 8, 4, 2, 1] as const;

export function spliceBetween(from: string, to: string): Splice {
  const most = Math.min(from.length, to.length);
  let [at, tail] = [0, 0];
  while (at < most && from[at] === to[at]) at++;
  while (tail < most - at && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  const end = from.length - tail;
  return {
    at,
    removed: from.slice(at, end),
    inserted: to.slice(at, to.length - tail),
    before: from.slice(Math.max(0, at - MATCHES[0]), at),
    after: from.slice(end, end + MATCHES[0]),
  };
}

/**
 * Makes the change in a text that another tab may have changed too. It removes only the very words
 * that the author removed. If those are gone or altered, it only adds, so both tabs' words are kept.
 */
export function applySplice(text: string, splice: Splice): string {
  const { inserted, removed, before, after } = splice;
  // Both tabs made the same change to a whole file.
  if (!before && !after && text === inserted) return text;
  const found = placeOf(text, splice);
  const at = found ?? placeOf(text, { ...splice, removed: '' }) ?? Math.min(splice.at, text.length);
  return text.slice(0, at) + inserted + text.slice(at + (found === undefined ? 0 : removed.length));
}

function placeOf(text: string, { at, removed, before, after }: Splice): number | undefined {
  if (at <= text.length && text.startsWith(before + removed + after, at - before.length)) return at;
  for (const length of MATCHES) {
    const [left, right] = [before.slice(-length), after.slice(0, length)];
    for (const [lead, trail] of [
      [left, right],
      [left, ''],
      ['', right],
    ] as const) {
      const found = lead || trail ? nearest(text, lead + removed + trail, at - lead.length) : -1;
      if (found >= 0) return found + lead.length;
    }
  }
  return undefined;
}

function nearest(text: string, sought: string, at: number): number {
  const [back, forth] = [text.lastIndexOf(sought, at), text.indexOf(sought, at)];
  return back < 0 || (forth >= 0 && forth - at < at - back) ? forth : back;
}
