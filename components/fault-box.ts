/** In development, a fault takes the place of what it spoils, and the rest of the page is shown. */
import type { Element, RootContent } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import type { Chapter, Message } from '../src/model/book.ts';
import type { Context } from '../src/model/context.ts';
import { renderNodes } from '../src/render/render.ts';
import { blame, problemOf } from './fault.ts';

/** It must be seen in any theme, and on a page that has none. */
const STYLE =
  'margin:1em 0;padding:.6em .8em;border:2px solid #b3261e;background:#fff1ef;color:#410e0b;font:14px/1.4 system-ui,sans-serif;overflow-wrap:anywhere';

export function faultBox(problem: Message): Element {
  const { file, line, message } = problem;
  const place = file === '.' ? [] : [h('b', `${file}:${line}`), ' '];
  return h('div', { style: STYLE, lang: 'en', dataFault: JSON.stringify(problem) }, place, message);
}

/** `check` words a fault better than the error that it leads to. */
function asChecked(problem: Message, { book }: Context): Message {
  const errors = book.messages.filter(({ severity }) => severity === 'error');
  return (
    errors.find(({ file, line }) => file === problem.file && line === problem.line) ??
    // A block that shows text from elsewhere, as a map shows its rooms, fails with that text.
    errors.find(({ message }) => problem.message && message.startsWith(problem.message)) ??
    problem
  );
}

/** Takes what a chapter's code threw. It gives HTML to show instead or, in a build, throws it on. */
export const onChapterFault =
  (chapter: Chapter, context: Context) =>
  (thrown: unknown): string => {
    if (!context.showsFaults) return blame(chapter)(thrown);
    const problem = asChecked(problemOf(thrown, chapter, context.book.dir), context);
    return toHtml([h('h1', chapter.title), faultBox(problem)]);
  };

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
