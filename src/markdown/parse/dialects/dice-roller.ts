import type { Element, ElementContent, Parents, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import type { VFile } from 'vfile';
import type { Call } from '../../../model/call.ts';
import { lettersOf } from '../../../model/matching.ts';
import { eachElement, SKIP } from '../../../model/walk.ts';
import { warn } from '../../report.ts';
import { faultIn } from '../../../engine/notation.ts';
import { text } from './reader/nodes.ts';

const PREFIX = /^\s*dice(?:[+-]|-mod)?:\s*/;
/** These change only how the plugin draws a result. */
const FLAG =
  /^(?:nodice|(?:no)?(?:form|render|paren|round)|avg|none|floor|ceil|signed|text\(.*\))$/i;
const TARGET = /^([^[]*)(?:\[\[([^\]|]*)(?:\|[^\]]*)?\]\]|\[[^\]]*\]\(([^)]*)\))/;
const MOST_RESULTS = 100;

/** A call's pieces. It has a `note` or a `formula`. */
interface Written {
  formula?: string;
  count?: string;
  note?: string;
  block?: string;
  /** What follows a bar, flags aside. */
  options: string[];
  /** The words of `|text(…)`. */
  label?: string;
}

/** The inline code of Obsidian's Dice Roller plugin: `dice: 1d20` and `dice: [[Note#^table]]`. */
export function rehypeDiceRoller() {
  return (tree: Root, file: VFile) => {
    eachElement(tree, (node, index, parent) => {
      if (node.tagName === 'pre') return SKIP;
      if (node.tagName === 'table') tidyHeader(node);
      if (node.tagName === 'p' && dropPointer(node, index, parent)) return index;
      const call = readCall(node);
      if (call?.note !== undefined) callTable(node, call, file);
      else if (call) callDice(node, call, file);
      return;
    });
  };
}

function readCall(node: ElementContent): Written | undefined {
  if (node.type !== 'element' || node.tagName !== 'code') return;
  const written = toString(node);
  if (!PREFIX.test(written) || written.length > 500) return;
  const body = written.replace(PREFIX, '');
  const [whole = '', count, wiki, address] = TARGET.exec(body) ?? [];
  const [formula, ...rest] = body
    .slice(whole.length)
    .split(/\\?\|/)
    .map((each) => each.trim());
  const options = rest.filter((option) => option && !FLAG.test(option));
  const target = wiki ?? address?.replaceAll('%20', ' ');
  if (target === undefined) return { formula, options, label: /\|text\((.+)\)/.exec(body)?.[1] };
  const [note = '', block] = target.replace(/\\$/, '').split(/#?\^/);
  return { count: count?.trim().replace(/d$/i, '') || undefined, note, block, options };
}

/** The plugin's own notation, where ours has the same dice. */
const respelt = (formula: string) =>
  formula
    .replace(/d\[(\d+)[-,] ?(\d+)\]/gi, (range, least: string, most: string, at: number) =>
      /^1?$/.test(formula.slice(0, at))
        ? `d${Number(most) - Number(least) + 1}+${Number(least) - 1}`.replace('+-', '-')
        : range,
    )
    .replace(/(d6{2,4})%/gi, '$1')
    .replace(/!!?i|!!/g, '!')
    .replace(/^(\d*d)$/i, '$1100');

function callDice(node: Element, { formula = '', label }: Written, file: VFile): void {
  const dice = respelt(formula);
  if (!faultIn(dice)) return become(node, 'Dice', label ?? dice, label ? { roll: dice } : {}, {});
  const tag = /^(?:\d+d?)?#(.+)/.exec(formula)?.[1];
  const reason = tag
    ? `A roll on the notes tagged \`#${tag}\` can't be made in a book, so the tag's name is shown. List them under a \`^${tag.replace(/\W+/g, '-')}\` id, and call that.`
    : `${faultIn(dice)}. It is shown as written; write dice such as \`2d6+1\`, or call a table.`;
  warn(file, 'dice-call', node, reason, { subject: tag ? `#${tag}` : dice });
  if (tag) become(node, 'span', tag, {});
}

function callTable(
  node: Element,
  { count, note = '', block, options }: Written,
  file: VFile,
): void {
  const href = `./${encodeURI((block ? `${note}#^${block}` : note).toWellFormed())}`;
  const link = { href, dataWiki: 'link' };
  const name = note.replace(/.*[/#]|\.md$/g, '');
  if (!block && !note.includes('#')) {
    const reason = `A roll on the blocks or lines of a whole note can't be made in a book, so this is a link. Put them in a list with an id, and call \`[[${name}^its-id]]\`.`;
    warn(file, 'dice-call', node, reason);
    return become(node, 'a', name, link);
  }

  const call: Call = {};
  const ignore = (what: string, mend: string) =>
    warn(file, 'dice-call', node, `\`${what}\` is left out of this call. ${mend}`, {
      subject: what,
    });
  if (count && (faultIn(count) || Number(count) > MOST_RESULTS || Number(count) < 1)) {
    ignore(count, `Ask for 1 to ${MOST_RESULTS} results, or for dice such as \`1d4\`.`);
  } else if (count) call.count = count;
  for (const option of options) {
    if (option.startsWith('lookup=')) ignore(option, 'The table is rolled on its own die.');
    else if (option === 'xy') call.anyColumn = true;
    else call.column ??= option;
  }
  become(node, 'a', call.column ?? (name || (block ?? '')), link, call);
}

/** `dice: 1d6` heads the keys of a table, and a call to the table itself may head its results. */
function tidyHeader(table: Element): void {
  eachElement(table, (cell) => {
    if (cell.tagName === 'tbody') return SKIP;
    const [first] = cell.children;
    if (cell.tagName !== 'th' || !first) return;
    const call = readCall(first);
    const words = toString(cell);
    if (call?.block && call.block === table.properties.id) cell.children.shift();
    else if (call?.note === undefined && PREFIX.test(words) && /d[\d%]/i.test(words)) {
      cell.children = [
        text(
          respelt(
            words
              .replace(/\s*dice(?:[+-]|-mod)?:\s*/g, ' ')
              .replace(/\|[^,]*/g, '')
              .trim(),
          ),
        ),
      ];
    }
    return SKIP;
  });
}

/** A table gets a button of its own, so all that a call just above it adds is that it rolls. */
function dropPointer(paragraph: Element, index: number, parent: Parents): boolean {
  if (!paragraph.children.some((child) => readCall(child)?.block)) return false;
  const below = parent.children.find((next, at) => at > index && next.type === 'element');
  if (below?.type !== 'element' || !onlyPointsAt(paragraph, below)) return false;
  const roller = { ...below, tagName: 'Roller', properties: {}, children: [below] };
  Object.assign(roller, { data: { call: {} } });
  parent.children[parent.children.indexOf(below)] = roller;
  parent.children.splice(index, 1);
  return true;
}

/** True of a paragraph with nothing but pointers to `table`, and labels that repeat its columns. */
function onlyPointsAt(paragraph: Element, table: Element): boolean {
  const { id } = table.properties;
  if (!id || !/^(ol|ul|table)$/.test(table.tagName)) return false;
  const pointers = paragraph.children.filter((child) => readCall(child)?.block === id);
  const labels = paragraph.children.filter((child) => !pointers.includes(child));
  const words = lettersOf(labels.map((label) => toString(label)).join(''));
  const columns = lettersOf(
    pointers.map((pointer) => readCall(pointer)?.options[0] ?? '').join(''),
  );
  return pointers.length > 0 && (words === '' || words === columns);
}

function become(
  node: Element,
  tagName: string,
  words: string,
  properties: Element['properties'],
  call?: Call,
): void {
  Object.assign(node, { tagName, properties, children: [text(words)], data: { call } });
}
