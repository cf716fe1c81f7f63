import type { Nodes, Root } from 'hast';
import type { VFile } from 'vfile';
import { refuse } from '../report.ts';

/** Browsers give up at 512 elements deep, and a list takes two for each level. */
const DEEPEST = 200;

/** A line that opens that many quotes or lists, and is not just a rule of dashes or stars. */
const PILED = new RegExp(String.raw`^(?![-* \t]+$)(?:[ \t]*(?:>|[-*+] |\d+[.)] )){${DEEPEST + 1}}`);

/** An item that is indented as far. */
const INDENTED = new RegExp(String.raw`^(?: {${2 * DEEPEST}}|\t{${DEEPEST}})\s*(?:[-*+]|\d+[.)]) `);

/** Whether a line closes emphasis that is nested as deeply. Two marks make one level of bold. */
function isEmphasisPiled(text: string): boolean {
  let open = 0;
  for (const { 0: marks, index } of text.matchAll(/\*+|_+/g)) {
    const closes = open > 0 && /\S/.test(text[index - 1] ?? '');
    if (closes && open > 2 * DEEPEST) return true;
    if (closes) open = Math.max(0, open - marks.length);
    else if (/\S/.test(text[index + marks.length] ?? '')) open += marks.length;
  }
  return false;
}

/** Parses a chapter, unless it is nested so deeply that this or a later step would stall or overflow. */
export async function withinDepth(
  file: VFile,
  parse: (file: VFile) => Promise<Root>,
): Promise<Root> {
  let line =
    String(file)
      .split('\n')
      .findIndex((text) => PILED.test(text) || INDENTED.test(text) || isEmphasisPiled(text)) + 1;
  if (line === 0) {
    const tree = await parse(file);
    line = lineTooDeep(tree, 2 * DEEPEST + 10, 1);
    if (line === 0) return tree;
  }
  const reason = `Lists, quotes, emphasis or tags are nested more than ${DEEPEST} deep here. Look for tags or blocks left open.`;
  refuse(file, 'file-nesting', line, reason);
  return { type: 'root', children: [] };
}

function lineTooDeep(node: Nodes, room: number, above: number): number {
  const line = node.position?.start.line ?? above;
  if (room === 0) return line;
  for (const child of 'children' in node ? node.children : []) {
    const found = lineTooDeep(child, room - 1, line);
    if (found > 0) return found;
  }
  return 0;
}
