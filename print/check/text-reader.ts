import path from 'node:path';
import Tinypool from 'tinypool';
import type { PageText, Task } from './pdf-text.ts';

let thread: Tinypool | undefined;

/** Starts a thread that reads PDFs while this one tags and imposes them. It is slow to load, so ask early. */
export function startTextReader(): (task: Task) => Promise<PageText[]> {
  const started = (thread ??= new Tinypool({
    // It is `.ts` in a checkout, and `.js` in the package.
    filename: new URL(`pdf-text${path.extname(import.meta.filename)}`, import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
  }));
  return (task) => started.run(task) as Promise<PageText[]>;
}
