import {
  type ChangeSpec,
  EditorSelection,
  type EditorState,
  type Line,
  type StateCommand,
} from '@codemirror/state';
import { bodyStart, calloutAt, nodeAt } from './language.ts';

type Words = Pick<Line, 'from' | 'to' | 'text'>;

const EMPHASES = {
  bold: { mark: '**', node: /^StrongEmphasis$/ },
  italic: { mark: '*', node: /^Emphasis$/ },
};
export type Emphasis = keyof typeof EMPHASES;

function emphasisAround(state: EditorState, kind: Emphasis) {
  const { from, to } = state.selection.main;
  const node = nodeAt(state, from === to ? from : from + 1, EMPHASES[kind].node);
  const isWithin = node && to <= node.to && (from < to || (node.from < from && to < node.to));
  return isWithin ? node : undefined;
}

export const hasEmphasis = (state: EditorState, kind: Emphasis): boolean =>
  emphasisAround(state, kind) !== undefined;

/** A line that opens or closes a block, a callout or a tag. With a style, it would hide nothing. */
const FENCE = /^[\s>]*(::|\[!|<\/?[a-z][^>]*>\s*$)/i;

/** The lines that a style may go on. Within a callout, they start after its `>`. */
function selectedLines(state: EditorState): Words[] {
  const { doc, selection } = state;
  const { from, to } = selection.main;
  // A selection of whole lines ends at the start of the next.
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
  const body = bodyStart(state);
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index))
    .filter((line) => line.from >= body && !FENCE.test(line.text))
    .map(({ from, to, text }) => {
      const [quote = ''] = /^\s*> ?/.exec(text) ?? [];
      const kept = quote && calloutAt(state, to) ? quote.length : 0;
      return { from: from + kept, to, text: text.slice(kept) };
    });
}

/** What makes a line a heading, an item or a quotation. */
const LINE_MARK = /^(\s*)(#{1,6}(?: +|$)|[-*+] +|\d+[.)] +|> ?)?/;

/** The selected words, line by line. Emphasis can't span paragraphs or cells, or end in a space. */
function wordsSelected(state: EditorState) {
  const { from, to } = state.selection.main;
  return selectedLines(state).flatMap((line) => {
    if (/^[\s|:-]*$/.test(line.text)) return [];
    const start = Math.max(from, line.from + (LINE_MARK.exec(line.text)?.[0].length ?? 0));
    const words = line.text.startsWith('|') ? /[^\s|](?:[^|]*[^\s|])?/g : /\S(?:.*\S)?/g;
    const end = line.from + line.text.replace(/ \{[.#][^}]*\} *$/, '').length;
    return [...state.sliceDoc(start, Math.max(start, Math.min(to, end))).matchAll(words)].map(
      ({ 0: text, index }) => ({ from: start + index, to: start + index + text.length }),
    );
  });
}

/** Puts emphasis on the selection or the word at the cursor, or takes it off. */
export const toggleEmphasis =
  (kind: Emphasis): StateCommand =>
  ({ state, dispatch }) => {
    const { mark } = EMPHASES[kind];
    const { from, empty } = state.selection.main;
    if (state.selection.main.to < bodyStart(state)) return true;
    const size = mark.length;
    const edit = (changes: ChangeSpec, selection?: { anchor: number; head?: number }) => {
      dispatch(state.update({ changes, selection, userEvent: 'input.format' }));
      return true;
    };

    const around = emphasisAround(state, kind);
    const isBeforeMark = empty && state.sliceDoc(from, from + size) === mark;
    if (isBeforeMark && !around && state.sliceDoc(from - size, from) === mark) {
      // Two stars are an empty italic only where they are not half of an empty bold.
      if (size > 1 || !/^\*\*\*\*$/.test(state.sliceDoc(from - 2, from + 2))) {
        return edit({ from: from - size, to: from + size });
      }
    }
    // As in a word processor, the same keys end the emphasis that they began.
    if (isBeforeMark && around?.to === from + size) return edit([], { anchor: around.to });
    if (isBeforeMark && !around) {
      const [spaces = ''] = / *$/.exec(state.sliceDoc(state.doc.lineAt(from).from, from)) ?? [];
      const changes = { from: from - spaces.length, to: from + size, insert: mark + spaces };
      if (spaces && /\s|^$/.test(state.sliceDoc(from + size, from + size + 1)))
        return edit(changes, { anchor: from + size });
    }
    if (around) {
      return edit([
        { from: around.from, to: around.from + size },
        { from: around.to - size, to: around.to },
      ]);
    }

    const word = state.wordAt(from);
    const pieces = !empty
      ? wordsSelected(state)
      : word && word.from < from && from < word.to
        ? [word]
        : [];
    const [first, last] = [pieces[0], pieces.at(-1)];
    if (!first || !last) return edit({ from, insert: mark + mark }, { anchor: from + size });
    const changes = pieces.flatMap((piece) =>
      [piece.from, piece.to].map((at) => ({ from: at, insert: mark })),
    );
    const head = last.to + size * (changes.length - 1);
    return edit(changes, empty ? { anchor: from + size } : { anchor: first.from + size, head });
  };

const LINE_STYLES = {
  paragraph: { mark: '', is: /^$/ },
  title: { mark: '# ', is: /^#(?!#)/ },
  heading: { mark: '## ', is: /^##(?!#)/ },
  subheading: { mark: '### ', is: /^###/ },
  bullets: { mark: '- ', is: /^[-*+]/ },
  numbers: { mark: '1. ', is: /^\d/ },
  quotation: { mark: '> ', is: /^>/ },
};
export type LineStyle = keyof typeof LINE_STYLES;
export const lineStyleNames = Object.keys(LINE_STYLES) as LineStyle[];

function styleOf({ text }: Words): LineStyle {
  const [, , mark = ''] = LINE_MARK.exec(text) ?? [];
  return lineStyleNames.find((name) => LINE_STYLES[name].is.test(mark)) ?? 'paragraph';
}

export const lineStyleOf = (state: EditorState): LineStyle =>
  styleOf(state.doc.lineAt(state.selection.main.from));

/** Gives the selected lines a style or, if they all have it, makes them paragraphs. */
export const toggleLineStyle =
  (wanted: LineStyle): StateCommand =>
  ({ state, dispatch }) => {
    const all = selectedLines(state);
    const lines = all.filter(
      ({ text }) => !/^\s*\|/.test(text) && (all.length === 1 || text.trim()),
    );
    const style = lines.every((line) => styleOf(line) === wanted) ? 'paragraph' : wanted;
    const changes = state.changes(
      lines.map(({ from, text }, index) => {
        const [whole = '', indent = ''] = LINE_MARK.exec(text) ?? [];
        const insert = style === 'numbers' ? `${index + 1}. ` : LINE_STYLES[style].mark;
        return { from: from + indent.length, to: from + whole.length, insert };
      }),
    );
    const { anchor, head } = state.selection.main;
    const selection = EditorSelection.single(changes.mapPos(anchor, 1), changes.mapPos(head, 1));
    dispatch(state.update({ changes, selection, userEvent: 'input.format' }));
    return true;
  };
