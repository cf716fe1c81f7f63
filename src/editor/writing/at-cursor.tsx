import type { EditorView } from '@codemirror/view';
import {
  BetweenHorizontalEnd,
  BetweenVerticalEnd,
  Dices,
  Ellipsis,
  Settings2,
  Ungroup,
} from 'lucide-preact';
import { Button } from '../ui/button.tsx';
import { Menu } from '../ui/menu.tsx';
import { fill } from '../ui/translation.ts';
import { editBlock, unwrapBlock } from './blocks/block-dialog.tsx';
import { blockNamed } from './blocks/catalogue.ts';
import { blockAtCursor } from './blocks/spans.ts';
import { Mends, Severity } from './problems/problems.tsx';
import { problemAtCursor } from './problems/underlines.ts';
import { worded } from './problems/worded.tsx';
import * as table from './tables/commands.ts';
import { diceFor, dieOf, keysFor } from './tables/numbering.ts';
import type { TextEditor } from './text/editor.ts';
import { running } from './toolbar.tsx';
import { keysAsShown, Tools } from './tools.tsx';
import { words } from './words.ts';
import { breakLine, isRunningOn, startParagraph } from './text/run-on.ts';

/** What can be done where the cursor is. It floats at the foot of the text, next in Tab's order. */
export function AtCursor({ editor }: { editor: TextEditor }) {
  const { view, manuscript } = editor;
  const state = editor.state.value;
  const [problem, cell] = [problemAtCursor(state), table.tableAtCursor(state)];
  const span = blockAtCursor(state);
  const block = span && blockNamed(span.name);
  const hasSettings = block !== undefined && block.props.length > 0;
  return (
    <div class="at-cursor">
      {problem && (
        <div class="at-cursor-problem" role="group" aria-label={words.problemHere}>
          <Severity of={problem.message.severity} />
          <p>{worded(problem.message.message)}</p>
          <div class="row">
            <Mends manuscript={manuscript} problem={problem} then={() => view.focus()} />
          </div>
        </div>
      )}
      {!problem && isRunningOn(state) && (
        <Tools class="at-cursor-tools" label={words.runsOn}>
          <span class="hint">{words.runsOn}</span>
          <Button kind="quiet" onClick={running(view, startParagraph)}>
            {words.startParagraph}
          </Button>
          <Button kind="quiet" onClick={running(view, breakLine)}>
            {words.breakLine}
          </Button>
        </Tools>
      )}
      {(cell ?? block) && (
        <Tools class="at-cursor-tools" label={cell ? words.tableTools : words.blockTools}>
          {cell && <TableTools view={view} cell={cell} />}
          {block && !cell && <strong>{block.title}</strong>}
          {hasSettings && (
            <Button
              kind="quiet"
              icon={Settings2}
              label={fill(words.settingsOf, { block: block.title })}
              onClick={running(view, editBlock)}
            >
              {!cell && words.settings}
            </Button>
          )}
          {block && !cell && (
            <Button
              kind="quiet"
              icon={Ungroup}
              title={words.removeBlockHint}
              onClick={running(view, unwrapBlock)}
            >
              {words.removeBlock}
            </Button>
          )}
        </Tools>
      )}
    </div>
  );
}

function TableTools({
  view,
  cell: { grid, row },
}: {
  view: EditorView;
  cell: table.TableAtCursor;
}) {
  const run = (command: (view: EditorView) => unknown) => running(view, command);
  const rows = grid.rows.length - 1;
  const dice = rows < 2 ? [] : diceFor(rows);
  const sample = (keys: string[]) =>
    (keys.length > 4 ? keys.toSpliced(3, keys.length - 4, '…') : keys).join(', ');
  return (
    <>
      <Button
        kind="quiet"
        icon={BetweenHorizontalEnd}
        title={keysAsShown('Mod+Enter')}
        data-repeats
        onClick={run(table.addRow)}
      >
        {words.addRow}
      </Button>
      <Button
        kind="quiet"
        class="if-roomy"
        icon={BetweenVerticalEnd}
        data-repeats
        onClick={run(table.addColumn(1))}
      >
        {words.addColumn}
      </Button>
      <Menu
        kind="quiet"
        icon={Dices}
        disabled={dice.length === 0}
        items={dice.map((each) => ({
          label: each,
          hint: sample(keysFor(each, rows)),
          checked: each === dieOf(grid),
          run: run(table.numberFor(each)),
        }))}
      >
        {words.renumber}
      </Menu>
      <Menu
        kind="quiet"
        icon={Ellipsis}
        label={words.moreForTable}
        items={[
          { label: words.addRowAbove, disabled: row === 0, run: run(table.addRowAbove) },
          {
            label: words.moveRowUp,
            keys: keysAsShown('Alt+↑'),
            disabled: row < 2,
            run: run(table.moveRow(-1)),
          },
          {
            label: words.moveRowDown,
            keys: keysAsShown('Alt+↓'),
            disabled: row === 0 || row === rows,
            run: run(table.moveRow(1)),
          },
          { label: words.deleteRow, disabled: row === 0, run: run(table.deleteRow) },
          'rule',
          { label: words.addColumnBefore, run: run(table.addColumn(0)) },
          { label: words.addColumnAfter, run: run(table.addColumn(1)) },
          {
            label: words.deleteColumn,
            disabled: grid.align.length < 2,
            run: run(table.deleteColumn),
          },
        ]}
      />
    </>
  );
}
