import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { hasClass, isHeading, isNamed } from '../../model/elements.ts';
import { isSpace } from '../../model/walk.ts';
import { findAll, readRows, wordsIn } from './elements.ts';

/** In a panel of half a small page's width. */
const LETTERS_TO_A_LINE = 34;
/** A panel of more lines than this takes the sheet's whole width. */
const TALLEST_HALF = 22;

/** In lines of handwriting. Rows that would make the portrait any taller pass beneath it. */
const TALLEST_PORTRAIT = 5;

/** A column with no room to write in ends short of the foot, which looks as bad as this many lines. */
const SHORT_COLUMN = 4;

const linesIn = (nodes: ElementContent[]) =>
  findAll(nodes, /^Field$/).map(({ properties }) => Number(properties.lines ?? 1));

/** True of a line of fields, stats or tracks. A field of several lines is a panel. */
const isRow = (node: ElementContent) =>
  hasClass(node, 'blank-row') && linesIn([node]).every((lines) => lines === 1);

const standsAlone = (node: ElementContent) =>
  isNamed(node, /^(Slots|Pick|Portrait|ul|table|Roller)$/) ||
  (hasClass(node, 'blank-row') && !isRow(node));

/** About how many lines of handwriting some parts are deep. */
function depthOf(nodes: ElementContent[]): number {
  const slots = findAll(nodes, /^Slots$/).map(({ properties }) => Number(properties.count ?? 6));
  const portraits = findAll(nodes, /^Portrait$/).map(() => 6);
  const rows = findAll(nodes, /^(li|tr)$/).map(() => 0.5);
  const text = (wordsIn(nodes).length / LETTERS_TO_A_LINE) * 0.7;
  return [...slots, ...portraits, ...rows, ...linesIn(nodes)].reduce(
    (sum, lines) => sum + lines,
    1 + text,
  );
}

interface Panel {
  nodes: ElementContent[];
  /** Takes the whole width. */
  isWide: boolean;
}

/** A heading takes what follows it. So does a paragraph, if that is a list or the like. */
function panelsOf(nodes: ElementContent[]): Panel[] {
  const groups: ElementContent[][] = [];
  for (const node of nodes) {
    const open = groups.at(-1) ?? [];
    const [first] = open;
    const isLedIn =
      open.length === 1 &&
      isNamed(first, /^p$/) &&
      !hasClass(first, 'blank-row') &&
      standsAlone(node);
    const isHeaded =
      isHeading(first) &&
      !isNamed(node, /^(h\d|Slots|Portrait)$/) &&
      !(open.length > 1 && standsAlone(node) && !isNamed(node, /^ul$/));
    if (isHeaded || isLedIn || (open.length === 1 && isHeading(first) && !isHeading(node)))
      open.push(node);
    else groups.push([node]);
  }
  return groups.map((group) => ({
    nodes: group,
    isWide:
      !group.some((node) => standsAlone(node) || isHeading(node)) ||
      group.some((node) => hasClass(node, 'blank-row') && findAll([node], /^[A-Z]/).length > 2) ||
      readRows(group).heads.length > 2 ||
      depthOf(group) > TALLEST_HALF,
  }));
}

/** A theme's headings are made for running text, so here they are lettered as the other labels. */
function asLabel(node: ElementContent): ElementContent {
  if (!isNamed(node, /^h[2-6]$/)) return node;
  const heading = { role: 'heading', ariaLevel: node.tagName.slice(1), dataSheetTitle: '' };
  return h(
    'p.sheet-label.block-label',
    { ...node.properties, ...heading },
    h('span', node.children),
  );
}

/** Room to write takes up whatever the page has to spare. */
const grows = ({ nodes }: Panel) =>
  findAll(nodes, /^(Slots|Portrait)$/).length > 0 || linesIn(nodes).some((lines) => lines > 1);

function panel(each: Panel): Element {
  const { nodes } = each;
  return h(
    '.sheet-panel',
    { dataGrows: grows(each) ? '' : undefined, style: `--depth:${Math.round(depthOf(nodes))}` },
    nodes.map(asLabel),
  );
}

/** Two columns, in the author's order, as near the same depth as may be. */
function abreast(panels: Panel[]): Element[] {
  if (panels.length < 2) return panels.map(panel);
  const depth = (some: Panel[]) => some.reduce((sum, { nodes }) => sum + depthOf(nodes), 0);
  const cost = (pair: Panel[][]) =>
    Math.max(...pair.map(depth)) + (pair.every((column) => column.some(grows)) ? 0 : SHORT_COLUMN);
  const [columns = []] = panels
    .slice(1)
    .map((_, at) => [panels.slice(0, at + 1), panels.slice(at + 1)])
    .sort((a, b) => cost(a) - cost(b));
  const style = `--depth:${Math.round(Math.max(...columns.map(depth)))}`;
  return [
    h(
      '.sheet-columns',
      { style },
      columns.map((column) => h('.sheet-column', column.map(panel))),
    ),
  ];
}

/** About how many lines deep a row is, in the width that a portrait leaves. */
function depthBeside(row: ElementContent): number {
  const count = (name: RegExp) => findAll([row], name).length;
  const stats = findAll([row], /^Stat$/);
  const boxes = stats.length + stats.filter(({ properties }) => properties.max).length;
  const others = count(/^(Field|Boxes)$/);
  return 2 * Math.ceil(boxes / 5) + Math.ceil(others / 2) + 2 * Math.ceil(count(/^Clock$/) / 2);
}

/** The opening rows, of which the first few stand beside the portrait. */
function headOf(rows: ElementContent[], portraits: ElementContent[]): Element[] {
  let depth = 0;
  const beside = rows.filter(
    (row, at) => (depth += depthBeside(row)) <= TALLEST_PORTRAIT || at === 0,
  );
  const below = rows.slice(beside.length);
  return [
    ...(beside.length > 0 ? [h('.sheet-head', h('.sheet-rows', beside), portraits)] : []),
    ...(below.length > 0 ? [h('.sheet-head', h('.sheet-rows', below))] : []),
  ];
}

/** Lays a sheet out: its opening lines beside the portrait, and then its panels. */
export function arrangeSheet(content: ElementContent[]): Element[] {
  const nodes = content.filter((node) => !isSpace(node));
  const end = nodes.findIndex((node) => !isRow(node) && !isNamed(node, /^Portrait$/));
  const opening = end < 0 ? nodes : nodes.slice(0, end);
  const rows = opening.filter(isRow);
  const portraits = opening.filter((node) => !isRow(node));

  const arranged: Element[] = [];
  let halves: Panel[] = [];
  for (const each of panelsOf(rows.length > 0 ? nodes.slice(opening.length) : nodes)) {
    if (!each.isWide) halves.push(each);
    else {
      arranged.push(...abreast(halves), panel(each));
      halves = [];
    }
  }
  return [...headOf(rows, portraits), ...arranged, ...abreast(halves)];
}
