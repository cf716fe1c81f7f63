import type { Root } from 'xast';
import { x } from 'xastscript';
import { letters, roman } from '../model/numerals.ts';
import { all, at, childrenNamed, run, valueAt } from './xml.ts';

/** Starts the name of a bookmark that holds a list item's number, then any label that differs from it. */
export const NUMBER_MARK = 'rollfold-number-';

const SPELLINGS: Partial<Record<string, (number: number) => string>> = {
  upperLetter: letters,
  lowerLetter: (number) => letters(number).toLowerCase(),
  upperRoman: roman,
  lowerRoman: (number) => roman(number).toLowerCase(),
};

/**
 * Word counts its lists as it draws them, and mammoth starts each at 1. So this marks every item
 * with its number, and types it out where a table's rows are numbered that way.
 */
export function countLists(document: Root, numbering?: Root, styles?: Root): void {
  const byId = (root: Root | undefined, name: string, key: string) =>
    new Map(all(root, name).map((node) => [node.attributes[key], node]));
  const lists = byId(numbering, 'w:num', 'w:numId');
  const kinds = byId(numbering, 'w:abstractNum', 'w:abstractNumId');
  const styled = byId(styles, 'w:style', 'w:styleId');
  const alone = new Set(
    all(document, 'w:tc').flatMap((cell) =>
      childrenNamed(cell, 'w:p').length === 1 ? childrenNamed(cell, 'w:p') : [],
    ),
  );
  const counts = new Map<string, number[]>();

  for (const paragraph of all(document, 'w:p')) {
    const properties = at(paragraph, 'w:pPr');
    const style = styled.get(valueAt(properties, 'w:pStyle'));
    const numbered = at(properties, 'w:numPr') ?? at(style, 'w:pPr', 'w:numPr');
    const [id, level = '0'] = [valueAt(numbered, 'w:numId'), valueAt(numbered, 'w:ilvl')];
    const ofLevel = (parent: typeof style, name: string) =>
      childrenNamed(parent, name).find(({ attributes }) => attributes['w:ilvl'] === level);
    const list = lists.get(id);
    const format = ofLevel(kinds.get(valueAt(list, 'w:abstractNumId')), 'w:lvl');
    if (!id || !properties || !format || !/^\d$/.test(level)) continue;
    if (/^(bullet|none)$/.test(valueAt(format, 'w:numFmt') ?? '')) continue;

    const start =
      valueAt(ofLevel(list, 'w:lvlOverride'), 'w:startOverride') ?? valueAt(format, 'w:start');
    const count = (counts.get(id) ?? []).slice(0, Number(level) + 1);
    const number = (count[Number(level)] ?? Number(start ?? 1) - 1) + 1;
    count[Number(level)] = number;
    counts.set(id, count);

    const levels = childrenNamed(kinds.get(valueAt(list, 'w:abstractNumId')), 'w:lvl');
    const label = (valueAt(format, 'w:lvlText') ?? `%${Number(level) + 1}.`).replace(
      /%(\d)/g,
      (_, place) =>
        (SPELLINGS[valueAt(levels[place - 1], 'w:numFmt') ?? ''] ?? String)(count[place - 1] ?? 1),
    );
    const isPlain = label.replace(/[\s().:]/g, '') === String(number);

    const after = paragraph.children.indexOf(properties) + 1;
    if (alone.has(paragraph)) {
      properties.children = [];
      paragraph.children.splice(after, 0, run(`${isPlain ? number : label} `));
    } else {
      paragraph.children.splice(
        after,
        0,
        x('w:bookmarkStart', { 'w:name': `${NUMBER_MARK}${number}${isPlain ? '' : ` ${label}`}` }),
      );
    }
  }
}
