/** Puts values in a word's `{placeholders}`. */
export function fill(word: string, values: Record<string, string | number> = {}): string {
  return word.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}
