import escapeStringRegexp from 'escape-string-regexp';
import type { Root } from 'hast';
import type { VFile } from 'vfile';
import { BLOCKS } from '../../blocks/index.ts';
import { choicesOf, readProps } from '../../model/props.ts';
import { didYouMean, nearest, warn } from '../report.ts';
import { eachElement } from '../../model/walk.ts';

/** Props that any block may carry, from Pandoc's attributes or from `markLines`. */
const COMMON = /^(class|className|dataLine)$/;

export function checkProps(tree: Root, file: VFile): void {
  eachElement(tree, (node) => {
    const { tagName, properties } = node;
    const block = BLOCKS.get(tagName);
    if (!block || block.lenient) return;

    const names = Object.keys(block.props);
    for (const name of Object.keys(properties)) {
      if (names.includes(name) || COMMON.test(name)) continue;
      const takes = ` It takes ${names.map((each) => `\`${each}\``).join(', ') || 'none'}.`;
      const instead = nearest(name, names);
      const reason = `${tagName} has no prop \`${name}\`.${didYouMean(instead) || takes}`;
      const at = new RegExp(`(?<=[{\\s])${escapeStringRegexp(name)}(?![^[]*\\])`);
      warn(file, 'component-prop', node, reason, { subject: name, at, instead });
      // `constructor` and its like trip the libraries that read a tree.
      if (name in Object.prototype) Reflect.deleteProperty(properties, name);
    }
    for (const { name, value, expected } of readProps(block.props, properties).faults) {
      const reason = `Expected ${expected} for \`${name}\` of ${tagName}, found \`${String(value)}\`.`;
      const at = new RegExp(`(?<=\\b${name}=["']?)${escapeStringRegexp(String(value))}`);
      const instead = nearest(String(value), choicesOf(block.props[name]));
      warn(file, 'component-prop', node, reason, {
        subject: name,
        cites: [String(value)],
        at,
        instead,
      });
      properties[name] = undefined;
    }
  });
}
