/** Where in an author's code an error of Astro's or Vite's lies. */
import { existsSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import path from 'pathe';
import type { Book, Chapter, Message } from '../../../model/book.ts';
import type { Context } from '../../../model/context.ts';
import { asChecked, codeProblem, faultBox, problemAt } from '../../../render/faults.ts';

/** An error as Vite, Astro or this file may have marked it. */
interface Fault extends Error {
  problem?: Message;
  errors?: Fault[];
  id?: string;
  loc?: { file?: string; line?: number };
}

const fileOf = ({ loc, id }: Fault) => (loc?.file ?? id)?.replace(/\?.*/, '');

const problemIn = (file: string, { loc, message }: Fault, { dir }: Book): Message =>
  codeProblem(path.relative(dir, file), loc?.line ?? 1, stripVTControlCharacters(message));

/** Marks an error as the author's, at the place where a chapter's code mentions `text`. */
export const faultIn = (chapter: Chapter, fault: Fault, text?: string): Fault =>
  Object.assign(fault, { problem: fault.problem ?? problemAt(chapter, fault, text) });

/** Takes what a chapter's code threw. It gives HTML to show instead or, in a build, throws it on. */
export const onChapterFault =
  (chapter: Chapter, context: Context) =>
  (thrown: unknown): string => {
    const fault: Fault = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (!context.previewing) throw faultIn(chapter, fault);
    // It may lie in a file that the chapter imports, and that won't compile.
    const file = fileOf(fault);
    const problem =
      fault.problem ??
      (file && existsSync(file) ? problemIn(file, fault, context.book) : problemAt(chapter, fault));
    return toHtml([h('h1', chapter.title), faultBox(asChecked(problem, context))]);
  };

/** The places in an author's code that a failed build points at. None means the fault is ours. */
export function compileFaults(error: unknown, book: Book): Message[] {
  if (!(error instanceof Error)) return [];
  const { problem, errors } = error as Fault;
  if (problem) return [problem];
  if (errors) return errors.flatMap((each) => compileFaults(each, book));
  const file = fileOf(error);
  return !file || path.normalize(file).includes('/host/node/astro/')
    ? []
    : [problemIn(file, error, book)];
}
