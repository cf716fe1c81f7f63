import { proxy, wrap } from 'comlink';
import { drawSvg } from '../../host/browser/draw-svg.ts';
import type { Manuscript } from '../state/manuscript.ts';
import type { Pipeline } from './worker.ts';

/** In milliseconds after a key. */
const PAUSE = 60;

/** Runs off the page's thread. It is told of each edit at once, so any call sees the latest files. */
export const pipeline = wrap<Pipeline>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
void pipeline.connect(new URL('.', location.href).href, proxy(drawSvg));

/** Gives the worker this book, and keeps `manuscript.loaded` up to date. Returns a way to stop. */
export function keepLoaded(manuscript: Manuscript): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isLoading, isStale, isOpen] = [false, false, true];

  async function load(): Promise<void> {
    isStale = true;
    if (isLoading) return;
    isLoading = true;
    while (isStale && isOpen) {
      isStale = false;
      const files = manuscript.files.peek();
      const loaded = await pipeline.check();
      manuscript.loaded.value = { ...loaded, files, book: loaded.book ?? manuscript.book.peek() };
    }
    isLoading = false;
  }

  void pipeline.open(manuscript.files.peek(), manuscript.folderName);
  void load();
  const stop = manuscript.onChange(({ changes }) => {
    void pipeline.change(changes);
    clearTimeout(timer);
    timer = setTimeout(() => void load(), PAUSE);
  });
  return () => {
    isOpen = false;
    stop();
  };
}
