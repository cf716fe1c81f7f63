import { nextPinLabel } from '../../model/pin-line.ts';

const OPENS = /^\s*(:{3,}\s*[a-z]|<[A-Z]\w*(\s[^>]*)?(?<!\/)>\s*$)/i;
const CLOSES = /^\s*(:{3,}\s*$|<\/[A-Z]\w*>\s*$)/;
const ITEM = /^(\s*)(?:[-*+]|\d+[.)])\s+(.*)/;

/** The list of the map that begins on `line` of a chapter's text. Nothing, if no map with room for one does. */
export function pinsOf(text: string, line: number) {
  const lines = text.split('\n');
  const [, indent] =
    /^(\s*)(?::{3,}\s*map\b|<Map\b(?!.*\/>\s*$))/.exec(lines[line - 1] ?? '') ?? [];
  if (indent === undefined) return undefined;
  const items: string[] = [];
  let lastItem: number | undefined;
  let end = line;
  // A secret within the map holds pins too, which a new one must not join.
  for (let depth = 0; end < lines.length; end++) {
    const each = lines[end] ?? '';
    if (CLOSES.test(each) && depth-- === 0) break;
    if (OPENS.test(each)) depth++;
    const item = ITEM.exec(each)?.[2];
    if (item) items.push(item);
    if (item && depth === 0) lastItem = end;
  }
  if (end === lines.length) return undefined;

  return {
    label: nextPinLabel(items.map((item) => item.replace(/^(:secret)?\W+/, ''))),
    links: items.flatMap((item) => /\]\((.*?)\)/.exec(item)?.[1] ?? []),
    /** The text with an item added to the list, and the line that it is on. */
    with(item: string): { text: string; line: number } {
      if (lastItem !== undefined) {
        const bullet = /^\s*\S+\s+/.exec(lines[lastItem] ?? '')?.[0] ?? '';
        return {
          text: lines.toSpliced(lastItem + 1, 0, item.replace('- ', bullet)).join('\n'),
          line: lastItem + 2,
        };
      }
      const gap = end > line && lines[end - 1]?.trim() ? [''] : [];
      return {
        text: lines.toSpliced(end, 0, ...gap, indent + item).join('\n'),
        line: end + gap.length + 1,
      };
    },
  };
}
