import { namesIn } from '../../engine/named.ts';
import { eachElementWithin } from '../../model/walk.ts';
import type { Choice, Page } from '../found.ts';
import { wordsOf } from '../text.ts';
import { tidyDice } from './fit.ts';
import type { MentionFinder } from './mentions.ts';

/** The labels under which a character may have a number: of any stat box, and a sheet's other blanks. */
export function labelsIn(pages: Pick<Page, 'tree'>[]): string[] {
  const labels = new Set<string>();
  for (const { tree } of pages) {
    eachElementWithin(tree, (node, ancestors) => {
      if (!/^(Stat|Field|Boxes|Clock)$/.test(node.tagName) || Number(node.properties.lines) > 1)
        return;
      const inSheet = ancestors.some((outer) => 'tagName' in outer && outer.tagName === 'Sheet');
      if (inSheet || node.tagName === 'Stat') labels.add(wordsOf(node));
    });
  }
  return [...labels].filter((label) => namesIn(`+${label}`)[0] === label);
}

export const isLabel = (name: string, labels: string[]): boolean =>
  labels.some((label) => label.toLowerCase() === name.toLowerCase());

/** The label that a table's header, or the line above it, adds to its dice. */
export function bonusOf({ lookup, candidates, dice }: Choice, findDice: MentionFinder) {
  const said = [lookup.label, candidates[0].lead].flatMap((words) => findDice(words));
  const [, , name] =
    said
      .map((mention) => /^(.+?) ?\+ ?(\D+)$/.exec(mention.dice))
      .find((parts) => parts && tidyDice(parts[1] ?? '') === dice) ?? [];
  return name;
}
