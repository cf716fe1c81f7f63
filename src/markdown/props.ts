import type { Root } from 'hast';
import type { VFile } from 'vfile';
import { refuse, suggest, warn } from './report.ts';
import { editionIds } from '../model/scope.ts';
import { eachElement } from '../model/walk.ts';

interface Limit {
  pattern: RegExp;
  expected: string;
}

/** The props of the components. `Art` has checks of its own. */
const known: Record<string, Record<string, Limit | null> | undefined> = {
  Aside: { title: null, kind: null, id: null },
  Columns: { count: { pattern: /^[1-4]$/, expected: 'a whole number from 1 to 4' } },
  Dice: { roll: null, off: null },
  Edition: { id: null },
  Odds: { dice: null, caption: null },
  PageBreak: { to: { pattern: /^(left|right)$/, expected: '`left` or `right`' } },
  PrintOnly: {},
  Roller: {
    table: null,
    id: null,
    title: null,
    dice: null,
    off: null,
    mode: { pattern: /^(row|columns)$/, expected: '`row` or `columns`' },
  },
  StatBlock: { name: null, id: null },
  WebOnly: {},
};

export function checkProps(tree: Root, file: VFile): void {
  eachElement(tree, (node) => {
    const { tagName, properties } = node;
    const props = /^[A-Z]/.test(tagName) && known[tagName];
    if (!props) return;

    for (const [name, value] of Object.entries(properties)) {
      const limit = props[name];
      if (limit === undefined && !/^(class|className|dataLine)$/.test(name)) {
        const names = Object.keys(props);
        const takes = ` It takes ${names.map((each) => `\`${each}\``).join(', ') || 'none'}.`;
        const reason = `${tagName} has no prop \`${name}\`.${suggest(name, names) || takes}`;
        warn(file, 'component-prop', node, reason);
      } else if (limit && !limit.pattern.test(String(value))) {
        const reason = `Expected ${limit.expected} for \`${name}\` of ${tagName}, found \`${String(value)}\`.`;
        warn(file, 'component-prop', node, reason);
        properties[name] = undefined;
      }
    }
  });
}

export function checkEditions(tree: Root, file: VFile, editions: string[]): void {
  eachElement(tree, (node) => {
    if (node.tagName !== 'Edition') return;
    if (typeof node.properties.id !== 'string') {
      refuse(file, 'component-prop', node, 'Edition needs an `id`: the editions that show it.');
      return;
    }
    for (const id of editionIds(node).filter((each) => !editions.includes(each))) {
      const hint = suggest(id, editions) || ` The book has: ${editions.join(', ')}.`;
      warn(file, 'edition-unknown', node, `There is no edition \`${id}\` to show this.${hint}`);
    }
  });
}
