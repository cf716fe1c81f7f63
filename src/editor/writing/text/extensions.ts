import { autocompletion, acceptCompletion } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { css } from '@codemirror/lang-css';
import { markdownKeymap, pasteURLAsLink } from '@codemirror/lang-markdown';
import { yaml } from '@codemirror/lang-yaml';
import { EditorState, type Extension, Prec } from '@codemirror/state';
import { dropCursor, EditorView, type KeyBinding, keymap, placeholder } from '@codemirror/view';
import { chapterExtension } from '../../../model/chapter-paths.ts';
import { direction } from '../../../words/direction.ts';
import { fill } from '../../ui/translation.ts';
import { completions, picturedOptions } from '../blocks/completion.ts';
import { foundMarks } from '../find/marks.ts';
import { askForLink } from '../links/link-dialog.tsx';
import { pasting } from '../paste/paste.ts';
import { underlines } from '../problems/underlines.ts';
import { tableKeys } from '../tables/commands.ts';
import { words } from '../words.ts';
import { blockFrames, diceMarks, lineStyles } from './appearance.ts';
import { type OpenFile, openFile } from './open-file.ts';
import { toggleEmphasis, toggleLineStyle } from './formatting.ts';
import { stayInCallout } from './in-callout.ts';
import { chapterLanguage, highlighting } from './language.ts';
import { cellBoxes } from '../tables/cell-boxes.ts';
import type { Manuscript } from '../../state/manuscript.ts';

const formattingKeys: KeyBinding[] = [
  { key: 'Mod-b', run: toggleEmphasis('bold') },
  { key: 'Mod-i', run: toggleEmphasis('italic') },
  { key: 'Mod-k', run: (view) => (void askForLink(view), true) },
  { key: 'Mod-Shift-7', run: toggleLineStyle('numbers') },
  { key: 'Mod-Shift-8', run: toggleLineStyle('bullets') },
];

const forChapter = ({ book }: Manuscript): Extension => [
  chapterLanguage,
  EditorView.editorAttributes.of({ class: 'is-chapter' }),
  EditorView.contentAttributes.of(() => {
    const lang = book.peek()?.settings.language ?? '';
    // `auto` goes by the first letter, which may be that of front matter or of a block's name.
    const dir = lang && direction(lang) === 'rtl' ? 'rtl' : 'auto';
    return { spellcheck: 'true', autocorrect: 'on', autocapitalize: 'sentences', dir, lang };
  }),
  EditorView.perLineTextDirection.of(true),
  placeholder(words.placeholder),
  [lineStyles, blockFrames, diceMarks, cellBoxes],
  autocompletion({ override: completions, icons: false, addToOptions: [picturedOptions] }),
  Prec.highest(keymap.of([{ key: 'Tab', run: acceptCompletion }])),
  keymap.of([...tableKeys, ...formattingKeys, ...markdownKeymap]),
  [pasteURLAsLink, pasting, stayInCallout],
];

function forKind({ manuscript, file }: OpenFile): Extension {
  if (chapterExtension.test(file)) return forChapter(manuscript);
  return /\.ya?ml$/i.test(file) ? yaml() : /\.css$/i.test(file) ? css() : [];
}

/** The frame takes dropped files. Left to CodeMirror, they would also be read in as text. */
const leaveFiles = EditorView.domEventHandlers({
  drop({ dataTransfer, clientX: x, clientY: y }, view) {
    if (!dataTransfer?.files.length) return false;
    view.dispatch({ selection: { anchor: view.posAtCoords({ x, y }, false) } });
    return true;
  },
});

/** In pixels: the cursor keeps clear of the bar that floats at the foot of the text. */
const FOOT = 72;

export const extensionsFor = (open: OpenFile): Extension => [
  openFile.of(open),
  forKind(open),
  [history(), highlighting, underlines, foundMarks, dropCursor(), leaveFiles],
  keymap.of([...defaultKeymap, ...historyKeymap]),
  EditorView.lineWrapping,
  EditorView.scrollMargins.of(() => ({ top: 24, bottom: FOOT })),
  EditorView.contentAttributes.of({
    'aria-label': fill(words.textOf, { file: open.file }),
    'aria-describedby': 'writing-keys',
    tabindex: '0',
  }),
  EditorState.phrases.of({
    Completions: words.completions,
    'Selection deleted': words.selectionDeleted,
  }),
];
