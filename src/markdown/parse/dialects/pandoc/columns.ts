const wide =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\u3000-\u303f\uff01-\uff60\p{Emoji_Presentation}]/u;

/** A line as it stands in an editor: one entry to a column, empty under a wide character's second half. */
export function columnsOf(line: string): string[] {
  const columns: string[] = [];
  for (const character of line.normalize().replaceAll('\u00a0', ' ').trimEnd()) {
    if (character === '\t') columns.push(...Array<string>(4 - (columns.length % 4)).fill(' '));
    else if (wide.test(character)) columns.push(character, '');
    else columns.push(character);
  }
  return columns;
}
