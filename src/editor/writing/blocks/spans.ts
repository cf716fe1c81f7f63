import { ensureSyntaxTree, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { Tree } from '@lezer/common';
import { bodyStart, calloutAt, nodeAt } from '../text/language.ts';
import { OPENING } from './syntax.ts';

export interface Stretch {
  from: number;
  to: number;
}

/** Where a block is in the text. */
export interface BlockSpan extends Stretch {
  name: string;
  opening: Stretch;
  /** The `:::` that ends it. Absent where it has none, or needs none. */
  closing?: Stretch;
  /** True of one that opens with three colons. */
  holds: boolean;
}

const found = new WeakMap<Tree, BlockSpan[]>();

function spanOf(state: EditorState, { from, to }: Stretch): BlockSpan {
  const [, colons = '', name = ''] = OPENING.exec(state.sliceDoc(from, to)) ?? [];
  return { name, from, to, opening: { from, to }, holds: colons.startsWith(':::') };
}

/** The blocks that have lines of their own, outer ones first. */
export function blocksIn(state: EditorState, tree = syntaxTree(state)): BlockSpan[] {
  const known = found.get(tree);
  if (known) return known;
  const [all, open]: [BlockSpan[], BlockSpan[]] = [[], []];
  tree.iterate({
    enter({ name, from, to }) {
      if (name !== 'BlockLine') return !/^(Paragraph|Table|Frontmatter)$/.test(name);
      if (/^:+\s*$/.test(state.sliceDoc(from, to))) {
        Object.assign(open.pop() ?? {}, { to, closing: { from, to } });
      } else {
        const span = spanOf(state, { from, to });
        all.push(span);
        if (span.holds) open.push(span);
      }
      return false;
    },
  });
  for (const span of open) span.to = state.doc.length;
  found.set(tree, all);
  return all;
}

export const blocksAround = (state: EditorState, at: number): BlockSpan[] =>
  blocksIn(state).filter(({ from, to }) => from <= at && at <= to);

/**
 * Lines that a block can go round: below the front matter, and with the whole of any block or callout
 * that they cut. Otherwise the new block's end would close a secret early.
 */
export function wholeBlocks(state: EditorState, lines: Stretch): Stretch {
  // A block may end far below what is in view.
  const tree = ensureSyntaxTree(state, state.doc.length, Infinity) ?? undefined;
  let from = Math.max(bodyStart(state), calloutAt(state, lines.from)?.from ?? lines.from);
  let to = Math.max(from, calloutAt(state, lines.to)?.to ?? lines.to);
  for (const block of blocksIn(state, tree).filter(({ holds }) => holds)) {
    const isCut = [block.opening, block.closing].some(
      (fence) => fence && from < fence.to && fence.from < to,
    );
    if (isCut) [from, to] = [Math.min(from, block.from), Math.max(to, block.to)];
  }
  return { from: state.doc.lineAt(from).from, to };
}

/** The innermost block that the cursor is in. */
export function blockAtCursor(state: EditorState): BlockSpan | undefined {
  const { head } = state.selection.main;
  const inline = nodeAt(state, head, /^WordBlock$/);
  return inline ? spanOf(state, inline) : blocksAround(state, head).at(-1);
}
