import { Printer } from 'lucide-preact';
import type { PaneProps } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { Notices } from '../ui/notices.tsx';
import { show } from './view.ts';
import { words } from './words.ts';
import { Workspace } from './workspace.tsx';
import './frame.css';

export function App({ manuscript }: PaneProps) {
  return (
    <div class="app">
      <header class="masthead">
        <h1>{manuscript.book.value?.title ?? 'Rollfold'}</h1>
        <span class="spacer" />
        <Button kind="primary" icon={Printer} onClick={() => show('outputs')}>
          {words.outputs}
        </Button>
      </header>
      <Workspace key={manuscript} manuscript={manuscript} />
      <Notices />
    </div>
  );
}
