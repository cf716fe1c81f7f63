import type { Element, Nodes } from 'hast';
import type { Mark } from '../../engine/model.ts';
import type { GridCell } from '../shapes/grid.ts';
import { isFootnoteMark, standsApart } from '../text.ts';
import { toString } from 'hast-util-to-string';
import { inWords } from '../../blocks/icons/glyph.ts';

export interface Stretch {
  start: number;
  end: number;
}

/** A result's words, and where its links, dice and emphasis lie in them. */
export interface CellText {
  text: string;
  elements: (Stretch & { node: Element })[];
  marks: (Stretch & { mark: Mark })[];
}

const MARKS: Record<string, Mark | undefined> = {
  em: 'em',
  i: 'em',
  strong: 'strong',
  b: 'strong',
};

/**
 * `shaped` keeps a generator's lines, bullets and emphasis. A table's result is one plain line.
 * `referee` labels a secret, which would otherwise be read aloud with the rest.
 */
export function cellTextOf(squares: GridCell[], shaped: boolean, referee: string): CellText {
  const { elements, marks }: Omit<CellText, 'text'> = { elements: [], marks: [] };
  let text = '';
  /** The bullet of a list item that has no words yet. */
  let bullet = '';
  let [skip, skipped] = [0, 0];

  function write(words: string): void {
    let more = words.replace(/\s+/g, ' ');
    if ((skipped < skip ? skipped === 0 : /^$|\s/.test(text.slice(-1))) && more.startsWith(' '))
      more = more.slice(1);
    const cut = Math.min(skip - skipped, more.length);
    skipped += cut;
    text += more.slice(cut);
    if (more) bullet = '';
  }

  function part(node: Element): void {
    if (!shaped || /^t[dh]$/.test(node.tagName)) write(' ');
    else if (text && !bullet) text = `${text.trimEnd()}\n`;
  }

  function read(node: Nodes, bullets?: () => string, depth = 0): void {
    if (node.type === 'text') write(node.value);
    if (!('children' in node)) return;
    if (node.type !== 'element') return node.children.forEach((child) => read(child));
    if (isFootnoteMark(node)) return;

    const { tagName, properties } = node;
    if (standsApart(node)) part(node);
    if (shaped && tagName === 'li' && bullets) text += bullet = bullets();
    const labelled = tagName === 'Secret' && node.children.length > 0 && skipped >= skip;
    if (labelled) write(` (${referee} `);
    const start = text.length;
    let number = Number(properties.start ?? 1);
    const isList = /^[ou]l$/.test(tagName);
    const own = () => `${'  '.repeat(depth)}${tagName === 'ol' ? `${number++}.` : '•'} `;
    for (const child of node.children) read(child, own, depth + Number(isList));
    if (labelled) text = `${text.trimEnd()})${/\s*$/.exec(text)?.[0]}`;
    if (typeof properties.alt === 'string') write(properties.alt);
    else if (
      tagName === 'Icon' &&
      squares.every((each) => !each.node || !toString(each.node).trim())
    )
      write(inWords(String(properties.name)));
    if (tagName === 'Dice' && text.length === start && properties.roll)
      write(String(properties.roll));

    if (tagName === 'Dice' || tagName === 'Same' || properties.dataTable) {
      elements.push({ start, end: text.trimEnd().length, node });
    }
    const mark = MARKS[tagName] ?? (/^(h\d|dt)$/.test(tagName) ? 'strong' : undefined);
    if (shaped && mark) marks.push({ start, end: text.length, mark });
    if (standsApart(node)) part(node);
  }

  for (const square of squares) {
    [skip, skipped] = [square.skip ?? 0, 0];
    if (square.node) read(square.node);
    write(' ');
  }
  return { text: text.trimEnd(), elements, marks };
}
