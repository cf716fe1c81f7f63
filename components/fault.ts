import type { Chapter, Message } from '../src/model/book.ts';
import { walk } from '../src/model/walk.ts';

/** Marks an error as the author's, at the place where a chapter's code mentions `text`. */
export function faultIn(chapter: Chapter, error: Error, text?: string): Error {
  const { file } = chapter;
  const line = lineOfCode(chapter, text);
  const problem: Message = {
    rule: 'mdx-code',
    severity: 'error',
    file,
    line,
    message: error.message,
  };
  return Object.assign(error, { problem });
}

/** Rethrows what a chapter's code threw, with the line that the message's own words point to. */
export function blame(chapter: Chapter): (thrown: unknown) => never {
  return (thrown) => {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const name = /^(\S+) is not (?:defined|a function)|reading '(.+?)'/.exec(error.message);
    throw faultIn(chapter, error, name?.[1] ?? name?.[2]);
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
