/** How an edit moved a file's later lines: those `after` this one, `by` so many. */
export function linesMoved(before: string, now: string): { after: number; by: number } {
  const [old, fresh] = [before.split('\n'), now.split('\n')];
  const most = Math.min(old.length, fresh.length);
  let same = 0;
  while (same < most && old.at(-1 - same) === fresh.at(-1 - same)) same++;
  return { after: old.length - same, by: fresh.length - old.length };
}
