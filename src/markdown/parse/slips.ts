import type { Code, Root, Text } from 'mdast';
import type { LeafDirective } from 'mdast-util-directive';
import type { VFile } from 'vfile';
import type { Block } from '../../blocks/block.ts';
import { blockNamed, directiveName } from '../../blocks/index.ts';
import { walk } from '../../model/walk.ts';
import { lineOf, warn } from '../report.ts';

/** Names the slips in typing a block that Markdown would read, in silence, as something else. */
export function remarkSlips() {
  return (tree: Root, file: VFile) => {
    const lines = String(file).split('\n');
    walk(tree, (node) => {
      const { start, end } = node.position ?? {};
      if (!start || !end) return;
      const typed = () => lines.slice(start.line - 1, end.line);
      if (node.type === 'code') checkFence(node, typed(), file);
      else if (node.type === 'text') checkMarks(node, typed(), file);
      else if (node.type === 'leafDirective') checkLeaf(node, file);
    });
  };
}

/** How a block is written in a `.md` chapter. */
export function spelling({ name, content }: Block): string {
  const word = directiveName(name);
  if (content === 'none') return `\`::${word}\``;
  return content === 'words' ? `\`:${word}[…]\`` : `\`:::${word}\` … \`:::\``;
}

function checkFence(node: Code, [first = '', ...rest]: string[], file: VFile): void {
  const [, fence] = /^(`{3,}|~{3,})/.exec(first) ?? [];
  if (!fence || rest.at(-1)?.trim().startsWith(fence)) return;
  const reason = `\`${fence}\` is never closed, so all that follows is shown as code. End it with a line of the same marks.`;
  warn(file, 'directive-unclosed', node, reason, { subject: fence });
}

/** `:aside[Title]` or `::aside Title`. A secret's slips have a graver message of their own. */
const MARK = /(?<!\S)::?(?!secret)([a-z-]+)\[|^::(?!secret)([a-z-]+) /gm;

function checkMarks(node: Text, typed: string[], file: VFile): void {
  for (const [mark, inline, alone] of node.value.matchAll(MARK)) {
    const block = blockNamed(inline ?? alone ?? '');
    const at = typed.findIndex((line) => line.includes(mark) && !line.includes(`\\${mark}`));
    if (!block || at < 0) continue;
    const reason = `\`${mark.trim()}\` is not read as a block, so it is shown as text. Write ${spelling(block)}, and close every bracket.`;
    warn(file, 'directive-unknown', lineOf(node) + at, reason, { subject: mark.trim() });
  }
}

/** `::aside` above its text. One that shows a file or a colour needs no text. */
function checkLeaf(node: LeafDirective, file: VFile): void {
  const block = blockNamed(node.name);
  if (block?.content !== 'blocks' && block?.content !== 'either') return;
  // A block with no title takes its label as its text, and an empty roller has a message of its own.
  if (block.label ? block.label === 'table' : node.children.length > 0) return;
  if (node.attributes?.src ?? node.attributes?.background) return;
  const reason = `\`::${node.name}\` has two colons, so the lines under it are not inside it. Write ${spelling(block)}.`;
  warn(file, 'directive-unknown', node, reason, { subject: `::${node.name}` });
}
