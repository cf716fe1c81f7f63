import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Book, Message } from '../model/book.ts';
import { installPath } from '../install.ts';

const OURS = [installPath('src', 'site'), installPath('print')];

interface Fault extends Error {
  /** Set by `blame` where a chapter's code is the cause. */
  problem?: Message;
  errors?: Fault[];
  id?: string;
  loc?: { file?: string; line?: number };
}

/** The places in an author's code that a failed Astro build points at. None means the fault is ours. */
export function compileFaults(error: unknown, book: Book): Message[] {
  if (!(error instanceof Error)) return [];
  const { problem, errors, id, loc, message } = error as Fault;
  if (problem) return [problem];
  if (errors) return errors.flatMap((each) => compileFaults(each, book));
  const file = (loc?.file ?? id)?.replace(/\?.*/, '');
  if (!file || OURS.some((dir) => path.resolve(file).startsWith(dir + path.sep))) return [];
  return [
    {
      rule: 'mdx-code',
      severity: 'error',
      file: path.relative(book.dir, file),
      line: loc?.line ?? 1,
      message: stripVTControlCharacters(message).split('\n', 1).join(),
    },
  ];
}
