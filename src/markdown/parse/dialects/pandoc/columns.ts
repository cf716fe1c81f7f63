import { textWidth } from '../../../../model/text-width.ts';

/** A line as it stands in an editor: one entry to a column, empty under a wide character's second half. */
export function columnsOf(line: string): string[] {
  const columns: string[] = [];
  for (const character of line.normalize().replaceAll('\u00a0', ' ').trimEnd()) {
    if (character === '\t') columns.push(...Array<string>(4 - (columns.length % 4)).fill(' '));
    else if (textWidth(character) > 1) columns.push(character, '');
    else columns.push(character);
  }
  return columns;
}
