import type { Nodes, Parents, Root, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { BLOCKS } from '../../blocks/index.ts';
import { isNamed } from '../../model/elements.ts';
import { walk } from '../../model/walk.ts';
import { namesInText } from '../code/names.ts';
import { dropUnusedCode } from './code.ts';
import { dropUnusedNotes } from './footnotes.ts';

/** Stands for a node of a parsed chapter: every copy of the node shares the one object. */
export type Origin = NonNullable<Nodes['position']>;

/** For a node that a dialect made up. */
const NOWHERE: Origin = { start: { line: 0, column: 0 }, end: { line: 0, column: 0 } };

/** True of what shows nothing by itself. */
export const isBlank = (node: RootContent): boolean =>
  node.type === 'text'
    ? !node.value.trim()
    : node.type === 'comment' || node.type === 'mdxjsEsm' || isNamed(node, /^br$/);

/**
 * Takes the `unwanted` nodes out of a chapter, with all that was there only for them: the paragraph
 * or box that they leave empty, their footnotes and their imports. Returns what went.
 */
export function cut(tree: Root, unwanted: (node: RootContent) => boolean): Set<Origin> {
  const gone = new Set<Origin>();
  const namesBefore = namesInText(tree);
  const emptied = new Set<Nodes>();

  function prune(parent: Parents, onMap = false): boolean {
    let touched = false;
    for (let index = parent.children.length - 1; index >= 0; index--) {
      const node = parent.children[index];
      if (!node) continue;
      const goes = unwanted(node);
      const inner = !goes && 'children' in node && prune(node, onMap || isNamed(node, /^Map$/));
      touched ||= goes || inner;
      if (goes || (inner && (isSpent(node, emptied) || (onMap && isBarePin(node)))))
        remove(parent, index);
    }
    // A box to tick was there for its item's words.
    const isIdle = (node: RootContent) => isBlank(node) || isNamed(node, /^input$/);
    if (touched && parent.children.every(isIdle)) emptied.add(parent);
    return touched;
  }

  function remove(parent: Parents, index: number): void {
    const [node] = parent.children.splice(index, 1);
    gone.add(node?.position ?? NOWHERE);
    // A cell that a dialect made has no place, but what is in it may.
    if (node && !node.position && 'children' in node)
      walk(node, ({ position }) => void gone.add(position ?? NOWHERE));
    // A table's body has gone with its last row.
    if (isNamed(node, /^tbody$/) && !parent.children.some((child) => isNamed(child, /^tbody$/))) {
      parent.children = [];
    }
    closeUp(parent, index);
  }

  if (!prune(tree)) return gone;
  dropUnusedNotes(tree, gone);
  dropUnusedCode(tree, namesBefore);
  return gone;
}

/** Whether a node that has lost some of its content has no reason left to be there. */
function isSpent(node: Nodes, emptied: Set<Nodes>): boolean {
  if (node.type === 'element' && BLOCKS.get(node.tagName)?.content === 'none') return false;
  // A map is still a picture when its last pin has gone.
  if (isNamed(node, /^Map$/) && node.properties.src) return false;
  return emptied.has(node) && !isNamed(node, /^t[dh]$/);
}

/** Only its numbers are left, and they would tell where it was. */
const isBarePin = (node: Nodes) =>
  isNamed(node, /^li$/) && /^[\s:(]*[\d.%]+[\s,]+[\d.%]+\)?\s*$/.test(toString(node));

/** Joins the text on either side of a gap, leaving no space doubled or before a stop. */
function closeUp({ children }: Parents, index: number): void {
  const [before, after] = [children[index - 1], children[index]];
  if (before?.type !== 'text') return;
  if (after?.type !== 'text') {
    if (!after) before.value = before.value.replace(/ $/, '');
    return;
  }
  const joined = /^[\s.,;:!?)]/.test(after.value) ? before.value.replace(/ $/, '') : before.value;
  before.value = joined + after.value;
  children.splice(index, 1);
}
