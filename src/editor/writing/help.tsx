import { BookOpen } from 'lucide-preact';
import { openManual } from '../frame/manual.ts';
import { Button } from '../ui/button.tsx';
import { tell } from '../ui/dialog.tsx';
import { keysAsShown } from './tools.tsx';
import { words } from './words.ts';

const MARKS = [
  ['## ', words['style.heading']],
  ['**…**', words.bold],
  ['*…*', words.italic],
  ['- ', words['style.bullets']],
  ['2d6', words.helpDice],
  ['/', words.helpSlash],
  ['[[', words.helpLink],
];

const KEYS = [
  ['Mod+K', words.link],
  ['Mod+F', words.find],
  ['F8', words.helpNextProblem],
  ['Mod+.', words.helpMend],
  ['Tab', words.helpTab],
  ['Mod+Enter', words.addRow],
  ['Alt+↑ ↓', words.helpMove],
  ['Esc, Tab', words.helpLeave],
].map(([keys = '', does]) => [keysAsShown(keys), does]);

const list = (title: string, pairs: (string | undefined)[][]) => (
  <>
    <h3>{title}</h3>
    <dl class="help-list">
      {pairs.map(([typed, does]) => (
        <>
          <dt>
            <kbd>{typed}</kbd>
          </dt>
          <dd>{does}</dd>
        </>
      ))}
    </dl>
  </>
);

export const showHelp = () =>
  tell(
    words.help,
    <>
      <p>{words.helpOpening}</p>
      <div class="row">
        <Button icon={BookOpen} onClick={openManual}>
          {words.helpManual}
        </Button>
      </div>
      {list(words.helpType, MARKS)}
      {list(words.helpKeys, KEYS)}
    </>,
  );
