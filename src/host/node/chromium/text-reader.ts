import Tinypool from 'tinypool';
import type { PageText, Task } from '../../../../print/check/pdf-text.ts';
import { threadScript } from '../install.ts';

let thread: Tinypool | undefined;

/** Starts, if need be, the thread that reads PDFs while this one tags and imposes them. */
export const startTextReader = (): Tinypool =>
  (thread ??= new Tinypool({
    filename: threadScript('print/check/pdf-text'),
    minThreads: 1,
    maxThreads: 1,
  }));

export const readText = (task: Task) => startTextReader().run(task) as Promise<PageText[]>;
