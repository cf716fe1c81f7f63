import { tags } from '@lezer/highlight';
import type { Element, MarkdownConfig } from '@lezer/markdown';

const LABEL = String.raw`\[(?:\\.|\[[^\][\n]*\]|[^\][\\\n])*\]`;
const ATTRIBUTES = String.raw`\{(?:"[^"\n]*"|[^}"\n])*\}`;

/** A block's opening: its colons, its name, its `[label]` and its `{attributes}`. */
export const OPENING = new RegExp(`^(:+ ?)([a-z][\\w-]*)?(${LABEL})?(${ATTRIBUTES})?`, 'di');

const PARTS = ['BlockMark', 'BlockName', 'BlockLabel', 'Attributes'];
const attributes = new RegExp(`^(?=\\{[#.\\w])${ATTRIBUTES}`);
const isBlockLine = (text: string) => /^(:::|::[a-z])/i.test(text);

type Maker = { elt(type: string, from: number, to: number, children?: Element[]): Element };

const partsOf = (match: RegExpExecArray, at: number, maker: Maker) =>
  PARTS.flatMap((name, index) => {
    const [from, to] = match.indices?.[index + 1] ?? [];
    return from === undefined || to === undefined ? [] : maker.elt(name, at + from, at + to);
  });

/**
 * Teaches the highlighter's parser the blocks. A `:::` line stands alone, so that one left open
 * changes nothing after it, and what a block holds is parsed as any other text.
 */
export const blockSyntax: MarkdownConfig = {
  defineNodes: [
    { name: 'BlockLine', block: true },
    'WordBlock',
    { name: 'BlockMark', style: tags.processingInstruction },
    { name: 'BlockName', style: tags.keyword },
    { name: 'BlockLabel', style: tags.special(tags.string) },
    { name: 'Attributes', style: tags.attributeValue },
  ],
  parseBlock: [
    {
      name: 'BlockLine',
      endLeaf: (_, line) => isBlockLine(line.text.slice(line.pos)),
      parse(context, line) {
        const text = line.text.slice(line.pos);
        const match = isBlockLine(text) && OPENING.exec(text);
        if (!match) return false;
        const from = context.lineStart + line.pos;
        const parts = partsOf(match, from, context);
        context.addElement(context.elt('BlockLine', from, from + text.length, parts));
        context.nextLine();
        return true;
      },
    },
  ],
  parseInline: [
    {
      name: 'WordBlock',
      parse(context, next, at) {
        if (next !== ':'.charCodeAt(0) || /[\w:]/.test(context.slice(at - 1, at))) return -1;
        const match = OPENING.exec(context.slice(at, context.end));
        const [whole = '', colons, name, label, settings] = match ?? [];
        if (!match || colons !== ':' || !name || !(label ?? settings)) return -1;
        const parts = partsOf(match, at, context);
        return context.addElement(context.elt('WordBlock', at, at + whole.length, parts));
      },
    },
    {
      name: 'Attributes',
      parse(context, next, at) {
        const match = next === '{'.charCodeAt(0) && attributes.exec(context.slice(at, context.end));
        return match ? context.addElement(context.elt('Attributes', at, at + match[0].length)) : -1;
      },
    },
  ],
};
