const HOUR = 60 * 60 * 1000;

/**
 * Of versions in order of time, those that need no longer be kept. All stay for a day, then the last
 * of each hour for a week, then the last of each day. A named one always stays.
 */
export function surplus<Kept extends { time: number; name?: string | undefined }>(
  versions: Kept[],
  now: number,
): Kept[] {
  return versions.filter(({ time, name }, index) => {
    const next = versions[index + 1];
    if (name || !next || now - time < 24 * HOUR) return false;
    const span = now - time < 7 * 24 * HOUR ? HOUR : 24 * HOUR;
    return Math.floor(time / span) === Math.floor(next.time / span);
  });
}
