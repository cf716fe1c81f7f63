import { snippet, startCompletion } from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import { type Slot, slotAtCursor, slotBetween } from '../text/paragraph.ts';
import { tableLines } from '../tables/commands.ts';
import { choosePicture } from '../../pictures/add.tsx';
import { pathFrom } from '../../state/addresses.ts';
import { notify } from '../../ui/notices.tsx';
import { fileOf } from '../text/open-file.ts';
import { words } from '../words.ts';
import { attributeValue } from './attributes.ts';
import type { BlockOffer } from './offers.ts';
import { type Stretch, wholeBlocks } from './spans.ts';

const BLANK = /\$\{(.*?)\}/g;
const filled = (sample: string) => sample.replace(BLANK, '$1');

/** Puts in a sample with its first blank selected. Tab goes to the next, and at last to its end. */
export function insertSample(view: EditorView, sample: string, slot: Slot): void {
  let count = 0;
  // Unnumbered, `${6}` would be the sixth blank, and two with the same words would be one.
  const numbered = sample.replace(BLANK, (_, words: string) => `\${${++count}:${words}}`);
  const [end, after] = [`\${${count + 1}}`, slot.after];
  const template = slot.before + numbered + (after ? `\n${end}${after.slice(1)}` : end);
  // With a completion, it counts as the author's own input.
  snippet(template)(view, { label: sample }, slot.from, slot.to);
  view.focus();
}

/** Inserts a block at the cursor. Selected text goes inside it, where it has a place for any. */
export function insertBlock(
  view: EditorView,
  { name, sample, content }: Pick<BlockOffer, 'name' | 'sample' | 'content'>,
): void {
  const { state } = view;
  const { from, to, empty } = state.selection.main;
  const [first, last] = [state.doc.lineAt(from), state.doc.lineAt(Math.max(from, to - 1))];
  const selected = state.sliceDoc(from, to);
  const [opening = ''] = sample;
  const isPartOfLine = first.number === last.number && selected.trim() !== first.text.trim();

  if (!opening.startsWith('::') || (content === 'either' && isPartOfLine && !empty)) {
    const settings = /\{[^$].*\}$/.exec(opening)?.[0] ?? '';
    if (empty || first.number !== last.number) {
      // A colon hard against a word opens nothing.
      const before = /\w/.test(state.sliceDoc(to - 1, to)) ? ' ' : '';
      return insertSample(view, sample.join('\n'), { from: to, to, before, after: '' });
    }
    const words = selected.trim();
    const start = from + selected.indexOf(words);
    return wrap(
      view,
      { from: start, to: start + words.length },
      `:${name}[`,
      `]${filled(settings)}`,
    );
  }

  // Its label names something of the book's, which is better chosen from a list than typed over.
  if (name === 'include') {
    insertSample(view, '::include[${}]', slotAtCursor(state));
    return void startCompletion(view);
  }

  const body = sample.findLastIndex((line) => /^\$\{[^}]*\}$/.test(line));
  // A table goes in whole.
  const [top] = tableLines(state, from);
  const lines = { from: (top ?? first).from, to: (tableLines(state, last.to).at(-1) ?? last).to };
  const takesTable = top && sample.some((line) => line.startsWith('|'));
  if (takesTable) return wrapLines(view, lines, [opening, ''], ['', ':::']);
  if (empty || body < 0) return insertSample(view, sample.join('\n'), slotAtCursor(state));
  wrapLines(view, lines, sample.slice(0, body), sample.slice(body + 1));
}

function wrapLines(view: EditorView, lines: Stretch, above: string[], below: string[]): void {
  const stretch = wholeBlocks(view.state, lines);
  const { before, after } = slotBetween(view.state, stretch.from, stretch.to);
  wrap(view, stretch, `${before}${above.join('\n')}\n`, `\n${filled(below.join('\n'))}${after}`);
}

/** The text between stays as it is. The first blank of the opening, if any, is left selected. */
function wrap(view: EditorView, { from, to }: Stretch, opening: string, closing: string): void {
  const [blank] = opening.matchAll(BLANK);
  const insert = filled(opening);
  const [anchor, length] = blank
    ? [from + blank.index, blank[1]?.length ?? 0]
    : [from + insert.length, to - from];
  view.dispatch({
    changes: [
      { from, insert },
      { from: to, insert: closing },
    ],
    selection: { anchor, head: anchor + length },
    scrollIntoView: true,
    userEvent: 'input.block',
  });
  view.focus();
}

/** A map begins with its picture. Its pins are then put by clicking on the preview. */
export async function insertMap(view: EditorView): Promise<void> {
  const { manuscript, file } = fileOf(view.state);
  const picture = await choosePicture(manuscript);
  if (!picture) return;
  const src = attributeValue(pathFrom(file, picture));
  const opening = `:::map[\${${words.mapTitle}}]{src=${src} alt="\${${words.mapAlt}}"}`;
  insertSample(view, `${opening}\n:::`, slotAtCursor(view.state));
  notify(words.mapHint);
}
