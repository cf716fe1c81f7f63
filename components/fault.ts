import { existsSync } from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Chapter, Message } from '../src/model/book.ts';
import { walk } from '../src/model/walk.ts';

/** An error as Vite, Astro or `faultIn` may have marked it. */
export interface Fault extends Error {
  problem?: Message;
  errors?: Fault[];
  id?: string;
  loc?: { file?: string; line?: number };
}

const asFault = (thrown: unknown): Fault =>
  thrown instanceof Error ? thrown : new Error(String(thrown));

const codeProblem = (file: string, line: number, { message }: Error): Message => ({
  rule: 'mdx-code',
  severity: 'error',
  file,
  line,
  message: stripVTControlCharacters(message).trim().split('\n', 1).join(),
});

/** Marks an error as the author's, at the place where a chapter's code mentions `text`. */
export const faultIn = (chapter: Chapter, error: Error, text?: string): Fault =>
  Object.assign(error, { problem: codeProblem(chapter.file, lineOfCode(chapter, text), error) });

/** The file that a compiler's error points at. */
export const fileOf = ({ loc, id }: Fault): string | undefined =>
  (loc?.file ?? id)?.replace(/\?.*/, '');

/** A compiler's error in `file`, for a book in `dir`. */
export const problemIn = (file: string, fault: Fault, dir: string): Message =>
  codeProblem(path.relative(dir, file), fault.loc?.line ?? 1, fault);

/** Where in a chapter its code failed, going by the error's own words. */
function problemAt(chapter: Chapter, fault: Fault): Message {
  const name = /^(\S+) is not (?:defined|a function)|reading '(.+?)'/.exec(fault.message);
  return (
    fault.problem ?? codeProblem(chapter.file, lineOfCode(chapter, name?.[1] ?? name?.[2]), fault)
  );
}

/** Where a chapter's code failed: in a file that it imports and that won't compile, or else in itself. */
export function problemOf(thrown: unknown, chapter: Chapter, dir: string): Message {
  const fault = asFault(thrown);
  const file = fault.problem ? undefined : fileOf(fault);
  return file && existsSync(file) ? problemIn(file, fault, dir) : problemAt(chapter, fault);
}

/** Rethrows what a chapter's code threw, marked with its place. */
export function blame(chapter: Chapter): (thrown: unknown) => never {
  return (thrown) => {
    const fault = asFault(thrown);
    throw Object.assign(fault, { problem: problemAt(chapter, fault) });
  };
}

/** The line of the first MDX import, expression or tag that mentions `text`; else of the first of any. */
function lineOfCode(chapter: Chapter, text = ''): number {
  let line: number | undefined;
  walk(chapter.tree, (node) => {
    if (line !== undefined || !node.type.startsWith('mdx') || !node.position) return;
    const code =
      'value' in node ? node.value : 'attributes' in node ? JSON.stringify(node.attributes) : '';
    const at = code.indexOf(text);
    if (at < 0) return;
    line = node.position.start.line + code.slice(0, at).split('\n').length - 1;
  });
  return line ?? (text ? lineOfCode(chapter) : 1);
}
