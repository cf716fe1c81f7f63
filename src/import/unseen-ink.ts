import type { Element, ElementContent, Root } from 'xast';
import { isSecretName } from '../markdown/hidden/names.ts';
import { type Note, quote } from './prepare.ts';
import { all, at, run, valueAt, wordsOf } from './xml.ts';

/** In half-points. Nobody is meant to read type so small. */
const TINY = 4;
/** How far apart two colours may be in each channel, and still look the same. */
const ALIKE = 16;

const HIGHLIGHTS: Record<string, string> = {
  ...{ black: '000000', white: 'FFFFFF', red: 'FF0000', green: '00FF00', blue: '0000FF' },
  ...{ yellow: 'FFFF00', cyan: '00FFFF', magenta: 'FF00FF', lightGray: 'C0C0C0' },
};

const channelsOf = (colour: string | null | undefined) =>
  /^[\da-f]{6}$/i.test(colour ?? '')
    ? colour?.match(/../g)?.map((pair) => parseInt(pair, 16))
    : undefined;

function areAlike(...colours: [string | undefined, string | undefined]): boolean {
  const [one, other] = colours.map(channelsOf);
  return Boolean(one && other?.every((value, at) => Math.abs(value - (one[at] ?? 0)) <= ALIKE));
}

function fillOf(shading: Element | undefined): string | undefined {
  const { 'w:val': pattern, 'w:color': colour, 'w:fill': fill } = shading?.attributes ?? {};
  if (pattern === 'solid') return channelsOf(colour) ? (colour ?? '') : '000000';
  return channelsOf(fill) ? (fill ?? '') : undefined;
}

/**
 * Puts `:secret[…]` round words that are on the page but can't be read there, such as white on white,
 * and round those whose style is named as a secret. Unlike hidden text they are kept, since a picture
 * behind them may have shown them.
 */
export function markUnseenInk(part: Root, styleSheet: Root | undefined, note: Note): void {
  const styles = new Map(
    all(styleSheet, 'w:style').map((each) => [each.attributes['w:styleId'], each]),
  );
  const lineage = (id: string | undefined, depth = 0): Element[] => {
    const style = id === undefined || depth > 20 ? undefined : styles.get(id);
    return style ? [style, ...lineage(valueAt(style, 'w:basedOn'), depth + 1)] : [];
  };
  /** An element, then the styles that it takes after. */
  const withStyles = (node: Element) => [
    node,
    ...lineage(
      valueAt(node, 'w:rPr', 'w:rStyle') ??
        valueAt(node, 'w:pPr', 'w:pStyle') ??
        valueAt(node, 'w:tblPr', 'w:tblStyle'),
    ),
  ];
  const first = (holders: Element[], ...names: string[]) =>
    holders.map((holder) => at(holder, ...names)).find(Boolean);

  /** The colour behind what a node holds. Empty where that can't be told. */
  function groundOf(node: Element): string | undefined {
    if (node.name === 'w:p') return fillOf(first(withStyles(node), 'w:pPr', 'w:shd'));
    if (node.name === 'w:tc') return fillOf(at(node, 'w:tcPr', 'w:shd'));
    if (node.name === 'w:txbxContent') return '';
    if (node.name !== 'w:tbl') return undefined;
    const isBanded = withStyles(node)
      .slice(1)
      .some((style) => all(style, 'w:shd').some(fillOf));
    return fillOf(at(node, 'w:tblPr', 'w:shd')) ?? (isBanded ? '' : undefined);
  }

  function isUnseen(holders: Element[], ground: string): boolean {
    const said = (name: string) => first(holders, 'w:rPr', name);
    const value = (name: string) => said(name)?.attributes['w:val'] ?? undefined;
    const highlight = value('w:highlight')?.replace(/^none$/, '');
    const behind = highlight ? HIGHLIGHTS[highlight] : (fillOf(said('w:shd')) ?? ground);
    // Word turns automatic ink white on dark shading, but not under a highlight.
    const ink = channelsOf(value('w:color')) ? value('w:color') : highlight && '000000';
    const isClear =
      at(said('w14:textFill'), 'w14:noFill') !== undefined &&
      all(said('w14:textOutline'), 'w14:solidFill').length === 0;
    return isClear || Number(value('w:sz')) <= TINY || areAlike(ink, behind);
  }

  const [named, unseen] = [new Set<ElementContent>(), new Set<ElementContent>()];
  function read(parent: Root | Element, ground: string, outer: Element[]): void {
    for (const node of parent.children) {
      if (node.type !== 'element') continue;
      const holders = /^w:[pr]$/.test(node.name) ? [...withStyles(node), ...outer] : outer;
      const names = holders.map((holder) => valueAt(holder, 'w:name') ?? '');
      // A title in white is on the cover's picture, and a whole paragraph of Secret gets a box.
      if (node.name === 'w:p' && /^((sub)?title|secret)$/i.test(names[1] ?? '')) continue;
      if (node.name === 'w:r' && at(node, 'w:t')) {
        if (names.some((name) => isSecretName(name.replace(/ Char$/, '').replace(' ', '-'))))
          named.add(node);
        else if (isUnseen(holders, ground)) unseen.add(node);
      }
      read(node, groundOf(node) ?? ground, node.name === 'w:p' ? withStyles(node) : holders);
    }
  }
  read(part, all(part, 'w:background')[0]?.attributes['w:color'] ?? 'FFFFFF', []);

  // Where most of the text is white, the page is a dark picture.
  const length = [...unseen].reduce((sum, node) => sum + wordsOf(node as Element).length, 0);
  const isOverPicture = all(part, 'wp:anchor').length + all(part, 'w:headerReference').length > 0;
  if (isOverPicture && length > wordsOf(part).length * 0.9) unseen.clear();
  enclose(part, new Set([...named, ...unseen]), (words) =>
    note(
      `${quote(words)} was invisible, or in a secret style, and is now in \`:secret[…]\`. Take the mark off if players may read it.`,
    ),
  );
}

/** Marks each stretch of the `secret` runs. */
function enclose(
  parent: Root | Element,
  secret: Set<ElementContent>,
  tell: (words: string) => void,
): void {
  const children = parent.children as ElementContent[];
  const stretches: Element[][] = [[]];
  for (const node of children) {
    if (node.type !== 'element') continue;
    enclose(node, secret, tell);
    if (secret.has(node)) stretches.at(-1)?.push(node);
    else if (all(node, 'w:t').length > 0) stretches.push([]);
  }
  for (const runs of stretches) {
    const [start, end] = [runs[0], runs.at(-1)];
    const words = wordsOf({ type: 'root', children: runs });
    if (!start || !end || !words) continue;
    children.splice(children.indexOf(end) + 1, 0, run(']'));
    children.splice(children.indexOf(start), 0, run(':secret['));
    tell(words);
  }
}
