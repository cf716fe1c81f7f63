import type { Node, Parent, RootContent } from 'mdast';
import type { VFile } from 'vfile';
import { namesHiding, reportSlip } from '../../../hidden/slips.ts';
import { lineOf, warn } from '../../../report.ts';
import { type BlockSyntax, placeAt, runOf } from './dialect.ts';

/** A line that opens or closes a block. `closer` tells one tool's fences from another's. */
export type Fence = Node & { type: 'fence'; closer: string } & (
    | { opens: Parent & RootContent; written: string }
    | { /** What stands in its place if it closes nothing. */ stray: () => RootContent[] }
  );

declare module 'mdast' {
  interface RootContentMap {
    fence: Fence;
  }
}

/** A title, in which `Secret doors` hides nothing, starts with a capital. */
const isHiding = (written: string) =>
  /^:+ ?edition\b/.test(written) || namesHiding(written.replace(/(?<=\w) +\p{Lu}[^{]*/u, ''));

const hiding = new WeakMap<VFile, Fence[]>();
const hidingIn = (file: VFile) => hiding.get(file) ?? hiding.set(file, []).get(file) ?? [];

/** A closing fence too many may be the one that was meant to end a secret. */
function stray(fence: Extract<Fence, { stray: unknown }>, file: VFile): RootContent[] {
  const { closer } = fence;
  const secret = hidingIn(file).findLast(
    (each) => each.closer === closer && lineOf(each) < lineOf(fence),
  );
  if (secret) {
    const reason = `This \`${closer}\` closes nothing, so what is hidden from line ${lineOf(secret)} may end too soon. Look inside that for a block opened with a slip, or a \`${closer}\` too many. In a brew, make space with lines of \`::\`.`;
    reportSlip(file, fence, reason, closer);
  }
  return fence.stray();
}

/** Moves what lies between each pair of fences into the block that they open. */
export function pairFences(parent: Parent, file: VFile, inList = false): Fence[] {
  const open: Extract<Fence, { written: string }>[] = [];
  const children: RootContent[] = [];
  const current = () => open.at(-1)?.opens.children ?? children;
  const close = (depth: number, end?: Node) => {
    for (const [index, { opens, written, closer, position }] of open.splice(depth).entries()) {
      const last = (end ?? parent).position?.end.line;
      opens.position = position && placeAt(position.start.line, last);
      if (end && index === 0) continue;
      const reason = `\`${written}\` is never closed, so it takes in all that follows. End it with a line of \`${closer}\`.`;
      const rule = isHiding(written) ? 'secret-unread' : 'directive-unclosed';
      warn(file, rule, { position }, reason, { subject: written });
    }
  };

  // A closing fence that is indented under a list's last item belongs to what is around the list.
  const outer: Fence[] = [];
  const lastOther = parent.children.findLastIndex(({ type }) => type !== 'fence');
  const meet = (fence: Fence, isLast: boolean) => {
    if ('opens' in fence) {
      current().push(fence.opens);
      open.push(fence);
      if (isHiding(fence.written)) hidingIn(file).push(fence);
      return;
    }
    const depth = open.findLastIndex(({ closer }) => closer === fence.closer);
    if (depth >= 0) close(depth, fence);
    else if (inList && isLast) outer.push(fence);
    else current().push(...stray(fence, file));
  };

  for (const [index, node] of parent.children.entries()) {
    if (node.type === 'fence') {
      meet(node, index > lastOther);
      continue;
    }
    current().push(node);
    if (!('children' in node) || /^(paragraph|heading|table)$/.test(node.type)) continue;
    const isLast = index === lastOther;
    const passesOn = node.type === 'list' || (node.type === 'listItem' && isLast);
    for (const fence of pairFences(node, file, passesOn)) meet(fence, isLast);
  }
  close(0);
  parent.children = children;
  return outer;
}

/** CommonMark runs a block of HTML on to a blank line, which would swallow a fence under it. */
export function htmlBefore(syntaxes: BlockSyntax[]): BlockSyntax {
  const fences = syntaxes.filter(({ interrupts }) => interrupts === 'html');
  const startsFence = (text: string) =>
    fences.some(({ measure }) => measure((index) => (index === 0 ? text : undefined)) > 0);
  const isVerbatim = (text: string) =>
    /^\s*(```|~~~)|<(pre|script|style|textarea)\b/i.test(text) ||
    text.lastIndexOf('<!--') > text.lastIndexOf('-->');
  return {
    measure(line) {
      if (!/^\s*<\/?[a-z]/i.test(line(0) ?? '')) return 0;
      const end = runOf(
        line,
        0,
        (text, at) => at < 500 && text.trim() !== '' && !isVerbatim(text) && !startsFence(text),
      );
      return startsFence(line(end) ?? '') ? end : 0;
    },
    read: (lines, reader) => reader.blocks(lines.join('\n')),
  };
}
