import { type BlockSyntax, runOf, type SpanSyntax } from '../reader/dialect.ts';
import { stacked, strong, text } from '../reader/nodes.ts';

const key = String.raw`\p{L}[\p{L}\p{N} _/'’-]{0,40}(?<! )`;
const fieldLine = new RegExp(String.raw`^(?:\*\*)?(${key})(?:\*\*)?::(?:\*\*)?(?: +(.*))?$`, 'u');

/** Dataview's `Key:: value`, a line each. */
export const fieldLines: BlockSyntax = {
  interrupts: 'paragraph',
  measure: (line) => runOf(line, 0, (each) => fieldLine.test(each.trim())),
  read(lines, reader) {
    const fields = lines.map((line, below) => {
      const [, name = '', value = ''] = fieldLine.exec(line.trim()) ?? [];
      return [strong(text(name)), text(' '), ...reader.inline(value, below)];
    });
    return [stacked(fields)];
  },
};

const value = String.raw`(?:[^[\]()\n]|\[\[[^[\]\n]*\]\]){1,200}`;

/** Within a sentence, `[key:: value]` shows its key and `(key:: value)` hides it. */
export const fieldSpan: SpanSyntax = {
  starts: '[(',
  pattern: new RegExp(String.raw`\[(${key}):: (${value})\](?![([])|\(${key}:: (${value})\)`, 'uy'),
  read: ([, name, shown = '', alone = ''], reader) =>
    name ? [strong(text(name)), text(' '), ...reader.inline(shown)] : reader.inline(alone),
};
