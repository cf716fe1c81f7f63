import type { VFile } from 'vfile';
import {
  type BlockSyntax,
  isBlank,
  type Reader,
  runOf,
  type SpanSyntax,
} from '../reader/dialect.ts';
import { text } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';
import { calculate } from './sums.ts';

const label = String.raw`\[([^[\]\n]{1,200})\]`;
const value = String.raw`\(((?:[^()\n]|\([^()\n]*\)){1,2000})\)`;
const definitionStart = new RegExp(String.raw`^ {0,3}([$!]?)${label}:(?!\()`);
const anyCall = new RegExp(String.raw`\$${label}(?:${value})?`, 'g');

/** Values that hold one another can double at every step, so each file has this many characters. */
const MOST_TEXT = 1_000_000;
const MOST_DEPTH = 20;

interface Variables {
  /** Each name's values, in the order of their lines. */
  values: Map<string, { line: number; text: string }[]>;
  left: number;
  /** The lines whose values the call being read has taken. */
  taken: number[];
}

declare module 'vfile' {
  interface DataMap {
    /** Where each value that the text shows was defined, which may be in a secret. */
    variablesUsed: { name: string; line: number; definedAt: number }[];
  }
}

const known = new WeakMap<VFile, Variables>();

function variablesOf(file: VFile): Variables {
  let variables = known.get(file);
  if (variables) return variables;
  known.set(file, (variables = { values: new Map(), left: MOST_TEXT, taken: [] }));
  const { values } = variables;
  const set = (name: string, line: number, text: string) => {
    const earlier = values.get(name.trim()) ?? [];
    values.set(name.trim(), earlier).get(name.trim())?.push({ line, text: text.trim() });
  };
  const lines = String(file).split('\n');
  for (const [index, line] of lines.entries()) {
    const [start, , name] = definitionStart.exec(line) ?? [];
    if (start && name) {
      const end = definitionEnd((at) => lines[index + at]);
      set(
        name,
        index + 1,
        lines
          .slice(index, index + end)
          .join('\n')
          .slice(start.length),
      );
    }
    for (const [, inline = '', given] of line.matchAll(anyCall))
      if (given) set(inline, index + 1, given);
  }
  return variables;
}

const definitionEnd = (line: (at: number) => string | undefined) =>
  runOf(
    line,
    1,
    (each) =>
      !isBlank(each) &&
      !definitionStart.test(each) &&
      !/^\s*(\}\}|\\page|:::|<\/|%%|-->)/.test(each),
  );

/** The latest value above `line` or, failing that, the last in the file. */
function valueOf(name: string, line: number, variables: Variables, depth = 0): string | undefined {
  if (depth > MOST_DEPTH || (variables.left -= 10) < 0) return;
  const values = variables.values.get(name.trim());
  const found = values?.findLast((each) => each.line <= line) ?? values?.at(-1);
  if (!found) {
    const operand = (word: string) =>
      word === name.trim() ? undefined : valueOf(word, line, variables, depth + 1);
    return calculate(name, operand);
  }
  if ((variables.left -= found.text.length) < 0) return;
  variables.taken.push(found.line);
  const parts = found.text.split(new RegExp(String.raw`\$${label}`)).map((part, index) =>
    // Within its own definition, as in a count, a name has its earlier value.
    index % 2 ? valueOf(part, found.line - 1, variables, depth + 1) : part,
  );
  return parts.includes(undefined) ? undefined : parts.join('');
}

function lookUp(name: string, { file, line }: Reader): string | undefined {
  const variables = variablesOf(file);
  // Rollfold numbers its own pages.
  const found = name.includes('HB_pageNumber') ? '' : valueOf(name, line, variables);
  for (const definedAt of new Set(variables.taken.splice(0)))
    (file.data.variablesUsed ??= []).push({ name, line, definedAt });
  if (found !== undefined) return found;
  const reason = /[(+*/^]/.test(name)
    ? `\`$[${name}]\` can't be worked out, so it is shown as typed. ${/\btoWords/.test(name) ? 'Numbers are not spelt out, so write the words.' : 'Give each name in it a number, or write its result.'}`
    : `\`$[${name}]\` has no value here, so it is shown as typed. Define it with \`$[${name}]: value\`, or write the value.`;
  notCarried(file, line, reason);
  return undefined;
}

export const variableSpan: SpanSyntax = {
  starts: '$',
  pattern: new RegExp(anyCall, 'y'),
  read([written, name = ''], reader) {
    const found = lookUp(name, reader);
    return found === undefined ? [text(written)] : reader.inline(found);
  },
};

export function variableBlocks(source: string): BlockSyntax[] {
  const called = new Set(
    [...source.matchAll(anyCall)].flatMap(([, name = '']) => [
      name.trim(),
      ...name.split(/[^\w]+/),
    ]),
  );
  const call = new RegExp(String.raw`^\$${label}$`);
  return [
    {
      interrupts: 'paragraph',
      measure(line) {
        const [, sign, name = ''] = definitionStart.exec(line(0) ?? '') ?? [];
        // Any other is a link's definition, which Markdown knows.
        return sign === '$' || (sign === '' && called.has(name.trim())) ? definitionEnd(line) : 0;
      },
      read: () => [],
    },
    {
      // A value may be a whole table or list.
      measure: (line) => Number(call.test(line(0)?.trim() ?? '') && isBlank(line(1))),
      read([written = ''], reader) {
        const found = lookUp(written.trim().slice(2, -1), reader);
        return found === undefined
          ? [{ type: 'paragraph', children: [text(written)] }]
          : reader.blocks(found);
      },
    },
  ];
}
