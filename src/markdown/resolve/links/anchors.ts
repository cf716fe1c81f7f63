import type { Root } from 'hast';
import { isHeading } from '../../../model/elements.ts';
import { lettersOf } from '../../../model/matching.ts';
import { headingText } from '../headings.ts';
import { eachElement } from '../../../model/walk.ts';

/** The places in a chapter that a link can reach. */
export class Anchors {
  readonly ids = new Set<string>();
  readonly #loose = new Map<string, string>();

  constructor(tree: Root) {
    eachElement(tree, (node) => {
      const { id } = node.properties;
      if (typeof id !== 'string' || node.tagName === 'Edition') return;
      this.ids.add(id);
      const names = isHeading(node) ? [id, headingText(node)] : [id];
      for (const name of names.map(lettersOf)) {
        if (name && !this.#loose.has(name)) this.#loose.set(name, id);
      }
    });
  }

  /** Each tool spells a heading's anchor its own way, so failing an id, the letters decide. */
  find(fragment: string): string | undefined {
    const name = fragment.replace(/^\^/, '');
    return this.ids.has(name) ? name : this.#loose.get(lettersOf(name));
  }
}
