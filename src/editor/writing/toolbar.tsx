import { redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import {
  Bold,
  Table,
  Heading,
  ImagePlus,
  Italic,
  Link,
  List,
  ListOrdered,
  Plus,
  Redo2,
  Search,
  Shapes,
  Undo2,
} from 'lucide-preact';
import { chapterExtension } from '../../model/chapter-paths.ts';
import { ChaptersButton } from '../frame/chapters-button.tsx';
import { insertPicture } from '../pictures/add.tsx';
import { Button } from '../ui/button.tsx';
import { Menu } from '../ui/menu.tsx';
import { askToInsert } from './blocks/insert-dialog.tsx';
import { finding, openFind } from './find/find.tsx';
import { insertIcon } from './icons/icon-dialog.tsx';
import { askForLink } from './links/link-dialog.tsx';
import { newTableActions } from './tables/new-table.ts';
import type { TextEditor } from './text/editor.ts';
import {
  hasEmphasis,
  lineStyleNames,
  lineStyleOf,
  toggleEmphasis,
  toggleLineStyle,
} from './text/formatting.ts';
import { Tools, withKeys } from './tools.tsx';
import { words } from './words.ts';

/** A button's action: it runs a command, and gives the focus back to the text. */
export const running = (view: EditorView, command: (view: EditorView) => unknown) => () => {
  view.focus();
  command(view);
};

export function Toolbar({ editor }: { editor: TextEditor }) {
  const { view, manuscript } = editor;
  const state = editor.state.value;
  const file = manuscript.file.value;
  const run = (command: (view: EditorView) => unknown) => running(view, command);
  const style = lineStyleOf(state);
  return (
    <Tools class="bar writing-tools" label={words.toolbar}>
      <ChaptersButton />
      <Button
        kind="quiet"
        icon={Undo2}
        {...withKeys(words.undo, 'Mod+Z')}
        disabled={undoDepth(state) === 0}
        data-repeats
        onClick={run(undo)}
      />
      <Button
        kind="quiet"
        icon={Redo2}
        {...withKeys(words.redo, 'Mod+Shift+Z')}
        disabled={redoDepth(state) === 0}
        data-repeats
        onClick={run(redo)}
      />
      <span class="tools-rule" />
      {chapterExtension.test(file) && !state.readOnly ? (
        <>
          <Menu
            kind="quiet"
            icon={Heading}
            label={words.lineStyle}
            items={lineStyleNames.map((name) => ({
              label: words[`style.${name}`],
              checked: name === style,
              run: run(toggleLineStyle(name)),
            }))}
          />
          <Button
            kind="quiet"
            icon={Bold}
            {...withKeys(words.bold, 'Mod+B')}
            aria-pressed={hasEmphasis(state, 'bold')}
            onClick={run(toggleEmphasis('bold'))}
          />
          <Button
            kind="quiet"
            icon={Italic}
            {...withKeys(words.italic, 'Mod+I')}
            aria-pressed={hasEmphasis(state, 'italic')}
            onClick={run(toggleEmphasis('italic'))}
          />
          <Button
            kind="quiet"
            class="if-wide"
            icon={List}
            {...withKeys(words['style.bullets'], 'Mod+Shift+8')}
            aria-pressed={style === 'bullets'}
            onClick={run(toggleLineStyle('bullets'))}
          />
          <Button
            kind="quiet"
            class="if-wide"
            icon={ListOrdered}
            {...withKeys(words['style.numbers'], 'Mod+Shift+7')}
            aria-pressed={style === 'numbers'}
            onClick={run(toggleLineStyle('numbers'))}
          />
          <Button
            kind="quiet"
            icon={Link}
            {...withKeys(words.link, 'Mod+K')}
            onClick={run(askForLink)}
          />
          <span class="tools-rule" />
          <Menu kind="quiet" icon={Table} label={words.newTable} items={newTableActions(view)} />
          <Button
            kind="quiet"
            class="if-roomy"
            icon={ImagePlus}
            label={words.picture}
            onClick={run(() => insertPicture(manuscript))}
          />
          <Button
            kind="quiet"
            class="if-roomy"
            icon={Shapes}
            label={words.icon}
            onClick={run(insertIcon)}
          />
          <Button
            class="insert-button"
            icon={Plus}
            label={words.insert}
            aria-haspopup="dialog"
            onClick={run(askToInsert)}
          >
            {words.insert}
          </Button>
        </>
      ) : (
        <code class="tools-file">{file}</code>
      )}
      <span class="spacer" />
      <Button
        kind="quiet"
        icon={Search}
        {...withKeys(words.find, 'Mod+F')}
        aria-expanded={finding.value > 0}
        onClick={() => (finding.value ? (finding.value = 0) : openFind(editor))}
      />
    </Tools>
  );
}
