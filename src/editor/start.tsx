import { render } from 'preact';
import { App } from './frame/app.tsx';
import { words } from './frame/words.ts';
import { keepOffline } from './offline/releases.ts';
import { openBook, resume, startBook } from './shelf/session.ts';
import { notify } from './ui/notices.tsx';
import { fill } from './ui/translation.ts';

// Nothing fails in silence, even where no pane expected it.
addEventListener('unhandledrejection', ({ reason }) => {
  if (!(reason instanceof Error) || reason.name === 'AbortError') return;
  notify(fill(words.failed, { cause: reason.message }));
});

await resume();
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
