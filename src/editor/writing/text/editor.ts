import { isolateHistory } from '@codemirror/commands';
import { Annotation, EditorState, type StateEffect, type Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { batch, type Signal, signal } from '@preact/signals';
import type { Manuscript, Place } from '../../state/manuscript.ts';
import { showMessages } from '../problems/underlines.ts';
import { editsBetween, offsetOf } from './changes.ts';
import { fileOf } from './open-file.ts';
import { extensionsFor } from './extensions.ts';

/** Marks an edit that the manuscript already has. */
const fromOutside = Annotation.define<true>();

/** Keeps one CodeMirror view in step with the open book. Each file keeps its own undo and scroll. */
export class TextEditor {
  readonly view: EditorView;
  readonly state: Signal<EditorState>;
  readonly manuscript: Manuscript;
  readonly #resting = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();

  constructor(manuscript: Manuscript) {
    this.manuscript = manuscript;
    const state = this.#freshState(manuscript.cursor.peek());
    this.state = signal(state);
    this.view = new EditorView({ state, dispatchTransactions: (all) => this.#apply(all) });
  }

  /** Puts the text on the page, and follows the book until the function returned is called. */
  mount(parent: Element): () => void {
    const { manuscript, view } = this;
    parent.append(view.dom);
    // In a blank book or after a reload, typing carries on, unless the author has turned elsewhere.
    const isFocusIdle = document.activeElement?.matches('body, h1');
    if (view.state.selection.main.head > 0 && isFocusIdle) this.focus();
    const stops = [
      manuscript.onChange(({ by }) => by === this || this.#catchUp()),
      manuscript.file.subscribe(() => this.#catchUp()),
      manuscript.onGoTo((place) => {
        this.select(place);
        // The pane may be hidden until the next frame.
        requestAnimationFrame(() => this.focus());
      }),
      // Messages may come in the course of an update, which can't be interrupted.
      ...[manuscript.messages, manuscript.file].map((cause) =>
        cause.subscribe(() => queueMicrotask(() => showMessages(view))),
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      view.destroy();
      editors.delete(manuscript);
    };
  }

  /** Shows a place, and selects so many characters from it. The focus stays where it is. */
  select(place: Place, length = 0): void {
    this.manuscript.cursor.value = place;
    this.#catchUp();
    const { doc } = this.view.state;
    const anchor = offsetOf(doc, place);
    this.view.dispatch({
      selection: { anchor, head: Math.min(anchor + length, doc.length) },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
  }

  focus(): void {
    this.view.focus();
  }

  #apply(transactions: readonly Transaction[]): void {
    this.view.update(transactions);
    const { state } = this.view;
    const { file } = fileOf(state);
    const { head } = state.selection.main;
    const { number: line, from } = state.doc.lineAt(head);
    batch(() => {
      this.state.value = state;
      if (transactions.some((each) => each.docChanged && !each.annotation(fromOutside))) {
        this.manuscript.edit({ [file]: state.doc.toString() }, { by: this });
      }
      const [was, column] = [this.manuscript.cursor.peek(), head - from + 1];
      const hasMoved = was.line !== line || was.column !== column;
      if (
        was.file === file &&
        hasMoved &&
        transactions.some((each) => each.docChanged || each.selection)
      ) {
        this.manuscript.cursor.value = { file, line, column };
      }
    });
  }

  /** Shows the manuscript's current file, as it now stands. */
  #catchUp(): void {
    const { manuscript, view } = this;
    const cursor = manuscript.cursor.peek();
    const text = manuscript.files.peek().get(cursor.file);
    const shown = fileOf(view.state).file;
    const isText = typeof text === 'string';
    if (shown !== cursor.file || isText === view.state.readOnly) {
      this.#resting.set(shown, { state: view.state, scroll: view.scrollSnapshot() });
      const rested = this.#resting.get(cursor.file);
      const isFit = rested && isText !== rested.state.readOnly;
      view.setState(isFit ? rested.state : this.#freshState(cursor));
      view.dispatch({ effects: isFit ? rested.scroll : EditorView.scrollIntoView(0) });
    }
    const typed = view.state.doc.toString();
    if (!isText || typed === text) return;
    view.dispatch({
      changes: editsBetween(typed, text),
      annotations: [fromOutside.of(true), isolateHistory.of('full')],
    });
  }

  /** Where the cursor was when a file was last shown. */
  lastPlaceIn(file: string): Place {
    const isShown = file === fileOf(this.view.state).file;
    const state = isShown ? this.view.state : this.#resting.get(file)?.state;
    if (!state) return { file, line: 1 };
    const { head } = state.selection.main;
    const { number, from } = state.doc.lineAt(head);
    return { file, line: number, column: head - from + 1 };
  }

  #freshState(place: Place): EditorState {
    const { manuscript } = this;
    const text = manuscript.files.peek().get(place.file);
    const isText = typeof text === 'string';
    const state = EditorState.create({
      doc: isText ? text : '',
      extensions: [
        extensionsFor({ manuscript, file: place.file }),
        EditorState.readOnly.of(!isText),
      ],
    });
    return state.update({ selection: { anchor: offsetOf(state.doc, place) } }).state;
  }
}

const editors = new WeakMap<Manuscript, TextEditor>();

/** The text pane and the list of chapters share one. */
export function editorOf(manuscript: Manuscript): TextEditor {
  const editor = editors.get(manuscript) ?? new TextEditor(manuscript);
  editors.set(manuscript, editor);
  return editor;
}
