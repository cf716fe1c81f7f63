import path from 'node:path';
import { type Fault, fileOf, problemIn } from '../../components/fault.ts';
import type { Book, Message } from '../model/book.ts';
import { installPath } from '../install.ts';

const OURS = [installPath('src', 'site'), installPath('print')];

/** The places in an author's code that a failed Astro build points at. None means the fault is ours. */
export function compileFaults(error: unknown, book: Book): Message[] {
  if (!(error instanceof Error)) return [];
  const { problem, errors } = error as Fault;
  if (problem) return [problem];
  if (errors) return errors.flatMap((each) => compileFaults(each, book));
  const file = fileOf(error);
  if (!file || OURS.some((dir) => path.resolve(file).startsWith(dir + path.sep))) return [];
  return [problemIn(file, error, book.dir)];
}
