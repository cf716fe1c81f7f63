import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import type { Literal, RootContent } from 'mdast';
import type {
  Code,
  Construct,
  Effects,
  Extension,
  State,
  TokenizeContext,
} from 'micromark-util-types';
import { type BlockSyntax, isBlank, type Lines, type Reader, type SpanSyntax } from './dialect.ts';

/** Syntax that the tokenizer has marked out, and that is read once the whole text is parsed. */
export interface Unread extends Literal {
  type: 'unread';
  read: (reader: Reader) => RootContent[];
}

declare module 'mdast' {
  interface RootContentMap {
    unread: Unread;
  }
}

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    dialect: 'dialect';
    dialectData: 'dialectData';
  }
  interface Token {
    read?: Unread['read'];
  }
}

const [TAB, SPACE, BRACE] = [-2, 32, 123];
const isLineEnding = (code: Code) => code !== null && code < -2;

/**
 * Makes micromark constructs of the dialects' syntax, so that it is found only where CommonMark
 * allows: never in code, and within the quote or list that holds it. They look ahead in `source`,
 * since micromark's own lookahead costs a call for each character.
 */
export function constructs(blocks: BlockSyntax[], spans: SpanSyntax[], source: () => string) {
  const block = blockConstruct(blocks, source);
  const interrupting = blockConstruct(
    blocks.filter(({ interrupts }) => interrupts),
    source,
  );
  const text: Record<number, Construct[]> = {};
  for (const span of spans) {
    for (const character of span.starts) {
      (text[character.charCodeAt(0)] ??= []).push(spanConstruct(span, source));
    }
  }
  // A construct for `null` is tried last: after indented code, and after MDX's expressions.
  const flowInitial = { null: block, [SPACE]: block, [TAB]: block };
  const flow = { null: interrupting, [BRACE]: interrupting };
  return { flowInitial, flow, text } as Extension;
}

export const unreadFromMarkdown: TreeExtension = {
  enter: {
    dialect(token) {
      const { read = () => [] } = token;
      this.enter({ type: 'unread', value: this.sliceSerialize(token), read }, token);
    },
  },
  exit: {
    dialect(token) {
      this.exit(token);
    },
  },
};

function takeLineEnding(effects: Effects, code: Code, next: State): State {
  effects.enter('lineEnding');
  effects.consume(code);
  effects.exit('lineEnding');
  return next;
}

function spanConstruct({ pattern, read }: SpanSyntax, source: () => string): Construct {
  const matchAt = (context: TokenizeContext) => {
    pattern.lastIndex = context.now().offset;
    return pattern.exec(source());
  };
  return {
    // Stopping only at a match keeps other constructs from being tried where they don't expect it.
    previous() {
      return matchAt(this) !== null;
    },
    tokenize(effects, ok, nok) {
      const match = matchAt(this);
      if (!match) return nok;
      const end = pattern.lastIndex;
      const inside: State = (code) => {
        if (this.now().offset >= end) {
          effects.exit('dialectData');
          effects.exit('dialect');
          return ok(code);
        }
        // The cell or paragraph may end before the match does.
        if (code === null) return nok(code);
        if (isLineEnding(code)) {
          effects.exit('dialectData');
          return takeLineEnding(effects, code, lineStart);
        }
        effects.consume(code);
        return inside;
      };
      const lineStart: State = (code) => {
        if (code === null || isLineEnding(code)) return nok(code);
        effects.enter('dialectData');
        effects.consume(code);
        return inside;
      };
      effects.enter('dialect', { read: (reader) => read(match, reader) });
      return lineStart;
    },
  };
}

function blockConstruct(syntaxes: BlockSyntax[], source: () => string): Construct {
  return {
    concrete: true,
    tokenize(effects, ok, nok) {
      const line = linesAt(this, source());
      if (isBlank(line(0))) return nok;
      const isCode =
        /^( {4}| {0,3}\t)/.test(line(0) ?? '') &&
        !this.parser.constructs.disable.null?.includes('codeIndented');
      let left = 0;
      const syntax = syntaxes.find(
        ({ indented, measure }) => (!isCode || indented) && (left = measure(line)) > 0,
      );
      if (!syntax) return nok;
      if (this.interrupt) return ok;
      const lines = Array.from({ length: left }, (_, index) => line(index) ?? '');
      if (syntax.defines) this.parser.defined.push(syntax.defines(lines[0] ?? ''));

      const lineStart: State = (code) => {
        if (code === null || isLineEnding(code)) return lineEnd(code);
        effects.enter('dialectData');
        return inside(code);
      };
      const inside: State = (code) => {
        if (code === null || isLineEnding(code)) {
          effects.exit('dialectData');
          return lineEnd(code);
        }
        effects.consume(code);
        return inside;
      };
      const lineEnd: State = (code) => {
        if (--left === 0) {
          effects.exit('dialect');
          return ok(code);
        }
        if (code === null) return nok(code);
        return takeLineEnding(effects, code, (next) =>
          this.parser.lazy[this.now().line] ? nok(next) : lineStart(next),
        );
      };
      effects.enter('dialect', { read: (reader) => syntax.read(lines, reader) });
      return lineStart;
    },
  };
}

function linesAt(context: TokenizeContext, source: string): Lines {
  const [, last] = context.events.at(-1) ?? [];
  const { offset } = last?.type === 'linePrefix' ? last.start : context.now();
  const startOf = (at: number) => (at > 0 ? source.lastIndexOf('\n', at - 1) + 1 : 0);
  const first = startOf(offset);
  const lines: string[] = [];
  let next = offset;
  let margin: RegExp | undefined;

  return (index) => {
    if (index < 0) return first > 0 ? source.slice(startOf(first - 1), first - 1) : undefined;
    while (lines.length <= index && next < source.length) {
      const end = source.indexOf('\n', next);
      let line = source.slice(next, end < 0 ? undefined : end);
      if (lines.length > 0 && first < offset) {
        const marks = (margin ??= marginLike(source.slice(first, offset))).exec(line);
        if (!marks) return undefined;
        line = line.slice(marks[0].length);
      }
      lines.push(line);
      next = end < 0 ? Infinity : end + 1;
    }
    return lines[index];
  };
}

/** Matches the start of a line that is inside the same quotes and lists as one with these marks. */
function marginLike(marks: string): RegExp {
  const parts = marks.replace(/ {0,3}> ?|[^>]+/g, (part) =>
    part.includes('>') ? ' {0,3}> ?' : `(?:[ \\t]{${part.length}}|\\t|[ \\t]*$)`,
  );
  return new RegExp(`^${parts}`);
}
