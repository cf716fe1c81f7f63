import { type Diagnostic, forEachDiagnostic, setDiagnostics } from '@codemirror/lint';
import type { EditorState, Extension, Text } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import { render } from 'preact';
import type { Message } from '../../../model/messages.ts';
import { fileOf } from '../text/open-file.ts';
import { offsetOf } from '../text/changes.ts';
import { words } from '../words.ts';
import { applyMend, type Problem } from './mends.ts';
import { worded } from './worded.tsx';

interface Underline extends Diagnostic {
  problem: Problem;
}

/** A message that knows only its line underlines its subject there, or else the whole line. */
function stretchOf(doc: Text, { range, line, subject }: Message) {
  if (range) return { from: offsetOf(doc, range.start), to: offsetOf(doc, range.end) };
  const { from, to, text } = doc.lineAt(offsetOf(doc, { line }));
  const at = subject ? text.indexOf(subject) : -1;
  return subject && at >= 0 ? { from: from + at, to: from + at + subject.length } : { from, to };
}

/** Messages about an older text are passed over: the last ones move with the typing until more come. */
export function showMessages(view: EditorView): void {
  const { manuscript, file } = fileOf(view.state);
  const checked = manuscript.loaded.peek()?.files?.get(file);
  if (typeof checked !== 'string' || checked !== manuscript.files.peek().get(file)) return;
  const found = manuscript.messages
    .peek()
    .filter((message) => message.file === file)
    .map((message): Underline => {
      const problem = { message, checked };
      return {
        ...stretchOf(view.state.doc, message),
        problem,
        severity: message.severity,
        message: message.message,
        renderMessage() {
          const holder = document.createElement('span');
          render(worded(message.message), holder);
          return holder;
        },
        actions: (message.mends ?? []).map((mend) => ({
          name: mend.title,
          apply: () => applyMend(manuscript, problem, mend),
        })),
      };
    });
  view.dispatch(setDiagnostics(view.state, found));
}

function underlinesOf(state: EditorState) {
  const all: { problem: Problem; from: number; to: number }[] = [];
  forEachDiagnostic(state, (found, from, to) =>
    all.push({ problem: (found as Underline).problem, from, to }),
  );
  return all;
}

/** The problem that the cursor is in, or else the first of its line. */
export function problemAtCursor(state: EditorState): Problem | undefined {
  const { head } = state.selection.main;
  const line = state.doc.lineAt(head);
  const near = underlinesOf(state).filter(({ from, to }) => from <= line.to && line.from <= to);
  return (near.find(({ from, to }) => from <= head && head <= to) ?? near[0])?.problem;
}

const goToNext =
  (step: 1 | -1): Command =>
  (view) => {
    const all = step > 0 ? underlinesOf(view.state) : underlinesOf(view.state).toReversed();
    const next =
      all.find(({ from }) => step * (from - view.state.selection.main.from) > 0) ?? all[0];
    view.dispatch({
      selection: next && { anchor: next.from },
      scrollIntoView: true,
      effects: EditorView.announce.of(next?.problem.message.message ?? words.noProblemsHere),
    });
    return true;
  };

const takeFirstMend: Command = ({ state }) => {
  const problem = problemAtCursor(state);
  const [mend] = problem?.message.mends ?? [];
  if (problem && mend) applyMend(fileOf(state).manuscript, problem, mend);
  return true;
};

export const underlines: Extension = keymap.of([
  { key: 'F8', run: goToNext(1), shift: goToNext(-1) },
  { key: 'Mod-.', run: takeFirstMend },
]);
