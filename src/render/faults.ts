/** In a preview, a fault takes the place of what it spoils, and the rest of the page is shown. */
import type { Element, RootContent } from 'hast';
import { h } from 'hastscript';
import type { Chapter, Message } from '../model/book.ts';
import type { Context } from '../model/context.ts';
import { BookError } from '../model/error.ts';
import { walk } from '../model/walk.ts';
import { renderNodes } from './render.ts';

/** It must be seen in any theme, and on a page that has none. */
const STYLE =
  'margin:1em 0;padding:.6em .8em;border:2px solid #b3261e;background:#fff1ef;color:#410e0b;font:14px/1.4 system-ui,sans-serif;overflow-wrap:anywhere';

export function faultBox(problem: Message): Element {
  const { file, line, message } = problem;
  const place = file === '.' ? [] : [h('b', `${file}:${line}`), ' '];
  return h('div', { style: STYLE, lang: 'en', dataFault: JSON.stringify(problem) }, place, message);
}

/** `check` words a fault better than the error that it leads to. */
export function asChecked(problem: Message, { book }: Context): Message {
  const errors = book.messages.filter(({ severity }) => severity === 'error');
  return (
    errors.find(({ file, line }) => file === problem.file && line === problem.line) ??
    // A block that shows text from elsewhere, as a map shows its rooms, fails with that text.
    errors.find(({ message }) => problem.message && message.startsWith(problem.message)) ??
    problem
  );
}

/** A node, with a box in place of each innermost part that can't be rendered. */
export function boxFaults<Node extends RootContent>(
  node: Node,
  chapter: Chapter,
  context: Context,
  around = 1,
): Node | Element {
  const faultOf = (part: RootContent) => {
    try {
      return void renderNodes([part], context);
    } catch (error) {
      return error instanceof Error ? error.message : String(error);
    }
  };
  if (node.type !== 'element' || faultOf(node) === undefined) return node;
  // The positions in the tree of a chapter that ran are those of the HTML that it gave.
  const position = chapter.hasCode ? undefined : node.position;
  const line = Number(node.properties.dataLine ?? position?.start.line ?? around);
  const children = node.children.map((child) => boxFaults(child, chapter, context, line));
  const message = faultOf({ ...node, children });
  if (message === undefined) return { ...node, children };
  const problem: Message = { rule: 'load', severity: 'error', file: chapter.file, line, message };
  return faultBox(asChecked(problem, context));
}

export const codeError = (problems: Message[]): BookError =>
  new BookError("The book's code could not be built.", problems);

export const codeProblem = (file: string, line: number, message: string): Message => ({
  rule: 'mdx-code',
  severity: 'error',
  file,
  line,
  message: message.trim().split('\n', 1).join(),
});

/** Where in a chapter its code failed: where it mentions `text`, or else the name in the error. */
export function problemAt(chapter: Chapter, { message }: Error, text?: string): Message {
  const name = /^(\S+) is not (?:defined|a function)|reading '(.+?)'/.exec(message);
  return codeProblem(chapter.file, lineOfCode(chapter, text ?? name?.[1] ?? name?.[2]), message);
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
