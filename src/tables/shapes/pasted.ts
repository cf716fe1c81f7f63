import type { Element, ElementContent, Parents, Root, RootContent } from 'hast';
import { eachElement, SKIP } from '../../model/walk.ts';
import { asRead, fitOf, tidyDice } from '../dice/fit.ts';
import { readKeys, runsIn } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { element, text, wordsOf } from '../text.ts';

declare module 'hast' {
  interface ElementData {
    pasted?: true;
  }
}

interface Line {
  nodes: ElementContent[];
  /** Where it stands in the file. */
  number: number;
}

const leadingKey = /^\s*\(?(\d{1,3}(?: ?[-–—] ?\d{1,3})?)[.:)]?[ \t]+/;

const keyOf = ({ nodes: [first] }: Pick<Line, 'nodes'>) =>
  first?.type === 'text' ? leadingKey.exec(first.value) : null;

const isKeyed = (node: RootContent | undefined): node is Element =>
  node?.type === 'element' && node.tagName === 'p' && keyOf({ nodes: node.children }) !== null;

/** A row for each face of a d100, and some to spare. */
const MOST_PARAGRAPHS = 200;

/**
 * A table copied from a PDF arrives as bare lines, which Markdown runs into one paragraph, or as a
 * paragraph to a row. Where their numbers are just those of a die named above them, this makes them
 * a table again.
 */
export function restorePastedTables(tree: Root): void {
  eachElement(tree, (node, index, parent) => {
    if (node.tagName === 'Generator' || node.properties.off) return SKIP;
    if (node.tagName !== 'p') return;
    const above = parent.children.slice(Math.max(0, index - 2), index).findLast(isElement);
    const below = keyedAfter(parent, index);
    const written = node.children.map((each) => (each.type === 'text' ? each.value : '')).join('');
    const hasRows = /\n\s*\(?\d/.test(written);
    if (isKeyed(above) || !(hasRows || below.length > 0)) return SKIP;

    // A sentence that names the die stays a sentence, above the table.
    const isSentence = !hasRows && !keyOf({ nodes: node.children }) && /[.:]$/.test(wordsOf(node));
    const whole =
      below.length > 0 && !isSentence && tableFrom([node, ...below].flatMap(linesOf), above);
    const table = whole || (hasRows && tableFrom(linesOf(node), above));
    if (table) Object.assign(node, table);
    if (whole)
      parent.children.splice(index + 1, parent.children.indexOf(below.at(-1) ?? node) - index);
    return SKIP;
  });
}

const isElement = (node: RootContent) => node.type === 'element';

/** The run of paragraphs after this one that each begin with a number. */
function keyedAfter({ children }: Parents, index: number): Element[] {
  const keyed: Element[] = [];
  for (let at = index + 1; keyed.length < MOST_PARAGRAPHS; at++) {
    const node = children[at];
    if (isKeyed(node)) keyed.push(node);
    else if (node?.type !== 'text' || node.value.trim()) break;
  }
  return keyed;
}

function tableFrom(lines: Line[], above: Element | undefined): Partial<Element> | undefined {
  const top = lines[0] && !keyOf(lines[0]) ? lines.shift() : undefined;
  const heading = top ? wordsOf({ type: 'root', children: top.nodes }) : '';
  const isNear = above && /^(p|h\d)$/.test(above.tagName);
  const die = diceIn(top ? heading : isNear ? wordsOf(above) : '').at(-1);
  if (!die || heading.length > 80) return;

  const rows: (Line & { key: string })[] = [];
  let reached = -1;
  for (const line of lines) {
    const [written, key] = keyOf(line) ?? [];
    const [first, ...rest] = line.nodes;
    const start = Number.parseInt(key ?? '') || (reached > 0 ? reached + 1 : 0);
    // A line that was wrapped may begin with a number of its own.
    const follows =
      reached < 0 || start === reached + 1 || (reached % 10 === 6 && start === reached + 5);
    if (written && key && first?.type === 'text' && follows) {
      const nodes = [text(first.value.slice(written.length)), ...rest];
      rows.push({ key, nodes, number: line.number });
      reached = Number(/\d+$/.exec(key)?.[0]);
    } else if (rows.length === 0) return;
    else rows.at(-1)?.nodes.push(text(' '), ...line.nodes);
  }
  const runs = runsIn(readKeys(rows.map(({ key }) => key)));
  if (rows.length < 3 || !fitOf(asRead(tidyDice(die.dice), runs), runs).exact) return;

  const name = die.start === 0 ? heading.slice(die.end).replace(/^[\s:.–—-]+/, '') : heading;
  const head = [die.dice, name].map((words) => element('th', [text(words)]));
  const body = rows.map(({ key, nodes, number }) => {
    const start = { line: number, column: 1 };
    const cells = [element('td', [text(key)]), element('td', nodes)];
    return element(
      'tr',
      cells.map((cell) => ({ ...cell, position: { start, end: start } })),
    );
  });
  return {
    tagName: 'table',
    data: { pasted: true, position: {} },
    children: [element('thead', [element('tr', head)]), element('tbody', body)],
  };
}

function linesOf({ children, position }: Element): Line[] {
  const lines: Line[] = [{ nodes: [], number: position?.start.line ?? 1 }];
  for (const node of children) {
    if (node.type === 'element' && node.tagName === 'br') continue;
    const pieces = node.type === 'text' ? node.value.split('\n').map(text) : [node];
    pieces.forEach((piece, index) => {
      if (index > 0) lines.push({ nodes: [], number: (lines.at(-1)?.number ?? 0) + 1 });
      if (piece.type !== 'text' || piece.value) lines.at(-1)?.nodes.push(piece);
    });
  }
  return lines;
}
