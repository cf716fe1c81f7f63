/** More than a book has. Each edit to a map leaves its last drawing behind. */
const MOST_KEPT = 300;

const withEntries = (_: string, value: unknown) => (value instanceof Map ? [...value] : value);

/**
 * Draws once for the same plain data, and gives each caller a copy to change. A drawing is asked
 * for in every medium, and again after every edit to the words round it.
 */
export function drawnOnce<Given extends unknown[], Drawing>(
  draw: (...given: Given) => Drawing,
): (...given: Given) => Drawing {
  const kept = new Map<string, Drawing>();
  return (...given) => {
    const key = JSON.stringify(given, withEntries);
    const drawing = kept.get(key) ?? draw(...given);
    kept.delete(key);
    kept.set(key, drawing);
    const [oldest = ''] = kept.keys();
    if (kept.size > MOST_KEPT) kept.delete(oldest);
    return structuredClone(drawing);
  };
}
