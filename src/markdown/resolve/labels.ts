import type { Root } from 'hast';
import type { Words } from '../../model/settings/words.ts';
import { eachElement } from '../../model/walk.ts';
import { fill } from '../../words/fill.ts';
import { calloutWords } from '../../words/labels.ts';

/** Parsing knows no language, so the labels that it adds are English until they pass through here. */
export function translateLabels(tree: Root, words: Words): void {
  eachElement(tree, ({ tagName, properties }) => {
    const { title, kind, ariaLabel } = properties;
    const name = `callout${String(title)}`;
    if (tagName === 'Aside' && name in calloutWords && String(title).toLowerCase() === kind) {
      properties.title = words[name as keyof typeof calloutWords];
    } else if ('dataFootnoteBackref' in properties) {
      const number = /[\d-]+$/.exec(String(ariaLabel))?.[0] ?? '';
      properties.ariaLabel = fill(words.backToReference, { number });
    }
  });
}
