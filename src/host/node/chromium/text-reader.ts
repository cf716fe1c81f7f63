import path from 'node:path';
import Tinypool from 'tinypool';
import type { PageText, Task } from '../../../../print/check/pdf-text.ts';

let thread: Tinypool | undefined;

/** Starts, if need be, the thread that reads PDFs while this one tags and imposes them. */
export const startTextReader = (): Tinypool =>
  (thread ??= new Tinypool({
    // It is `.ts` in a checkout, and `.js` in the package.
    filename: new URL(
      `../../../../print/check/pdf-text${path.extname(import.meta.filename)}`,
      import.meta.url,
    ).href,
    minThreads: 1,
    maxThreads: 1,
  }));

export const readText = (task: Task) => startTextReader().run(task) as Promise<PageText[]>;
