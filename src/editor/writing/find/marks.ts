import { StateEffect, StateField } from '@codemirror/state';
import { Decoration } from '@codemirror/view';
import { decorating } from '../text/appearance.ts';
import { matchesIn } from './search.ts';

export const setSought = StateEffect.define<RegExp | undefined>();

const sought = StateField.define<RegExp | undefined>({
  create: () => undefined,
  update: (pattern, { effects }) =>
    effects.reduce((last, effect) => (effect.is(setSought) ? effect.value : last), pattern),
});

const [other, current] = [
  Decoration.mark({ class: 'is-found' }),
  Decoration.mark({ class: 'is-found is-current' }),
];

/** Marks what the find bar is looking for. */
export const foundMarks = [
  sought,
  decorating(
    function* (state, from, to) {
      const pattern = state.field(sought);
      if (!pattern) return;
      const first = state.doc.lineAt(from);
      for (const { line, found } of matchesIn('', state.sliceDoc(first.from, to), pattern)) {
        const start = state.doc.line(first.number + line - 1).from + found.index;
        yield (start === state.selection.main.from ? current : other).range(
          start,
          start + found[0].length,
        );
      }
    },
    {
      isStale: ({ state, startState, selectionSet }) =>
        selectionSet || state.field(sought) !== startState.field(sought),
    },
  ),
];
