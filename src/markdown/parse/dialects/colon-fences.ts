import type { RootContent } from 'mdast';
import type { ContainerDirective } from 'mdast-util-directive';
import { warn } from '../../report.ts';
import { type Dialect, oneLine, type Reader } from './reader/dialect.ts';
import { paragraph, text } from './reader/nodes.ts';

const closer = ':::';

/** Prettier takes a `:::` under a table for one more row, and puts bars round it. */
export const closingFence = /^(?::{3,}|\| *:{3,} *\|[ |]*)$/;

/**
 * `:::` blocks as Pandoc, Docusaurus and people write them. The directive extension alone wants no
 * spaces, a bracketed title, and more colons outside than inside.
 */
export const colonFences: Dialect = {
  blocks: [
    oneLine(closingFence, ([written], reader) => [
      { type: 'fence', closer, stray: () => [asTyped(written, 'closes no block', reader)] },
    ]),
    oneLine(/^:{3,}\s*(?:([a-z][\w-]*)(?![\w-])([^{]*)|(?=\{))(\{.*\})?[\s:]*$/i, open),
  ],
};

function asTyped(written: string, cause: string, { file, line }: Reader): RootContent {
  const reason = `\`${written}\` ${cause}, so it is shown as text. A block opens like \`:::aside[Title]{kind=tip}\`.`;
  warn(file, 'directive-unknown', line, reason, { subject: written });
  return paragraph(text(written));
}

function open(match: RegExpExecArray, reader: Reader): RootContent[] {
  const [written, word, title = '', attributes = ''] = match;
  const kind = word ?? /[{\s]\.([a-z][\w-]*)/i.exec(attributes)?.[1] ?? 'div';
  // Quarto's names for the usual boxes.
  const name = kind.replace(/^callout-(?=note|tip|warning|caution|important)/, '');
  const label = title
    .replace(/(?<!:):{3,}$/, '')
    .trim()
    .replace(/^\[(.*)\]$/, '$1');
  // A leaf directive has the same label and attributes, so its parser reads them.
  const [leaf] = reader.blocks(`::${name}${label && `[${label}]`}${attributes}`);
  if (leaf?.type !== 'leafDirective')
    return [asTyped(written, 'has a slip in its brackets or braces', reader)];
  const opens: ContainerDirective = {
    ...leaf,
    type: 'containerDirective',
    data: undefined,
    children: label ? [{ ...paragraph(...leaf.children), data: { directiveLabel: true } }] : [],
  };
  return [{ type: 'fence', closer, opens, written }];
}
