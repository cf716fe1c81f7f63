import { render } from 'preact';
import { App } from './frame/app.tsx';
import { words } from './frame/words.ts';
import { keepOffline } from './offline/releases.ts';
import { backUp } from './shelf/backup.ts';
import { openBook, resume, startBook } from './shelf/session.ts';
import { guardDoubleClicks } from './ui/double-click.ts';
import { notify } from './ui/notices.tsx';
import { fill } from './ui/translation.ts';

// Nothing fails in silence, even where no pane expected it.
addEventListener('unhandledrejection', ({ reason }) => {
  if (!(reason instanceof Error) || reason.name === 'AbortError') return;
  notify(fill(words.failed, { cause: reason.message }));
});

// It is a habit, and the browser would offer to save the editor's own page.
addEventListener('keydown', (event) => {
  if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  const book = openBook.peek();
  const action = book && { label: words.backUp, run: () => backUp(book) };
  void book?.save().then((isSaved) => isSaved && notify(words.savedAlready, { action }));
});

export async function start(): Promise<void> {
  guardDoubleClicks();
  await resume();
  document.getElementById('splash')?.remove();
  render(<App />, document.body);
  void keepOffline();

  // For tests, benchmarks and the console.
  Object.assign(globalThis, {
    rollfold: {
      startBook,
      get manuscript() {
        return openBook.peek()?.manuscript;
      },
    },
  });
}
