import type { Element, Nodes, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { findAll } from '../blocks/parts/elements.ts';
import type { Blank } from '../model/blanks.ts';
import { eachElement, SKIP } from '../model/walk.ts';

const HOLDS: Record<string, Blank['holds']> = {
  field: 'text',
  boxes: 'ticks',
  clock: 'count',
  portrait: 'picture',
  deck: 'cards',
};
const LINE = /^(p|li|dt|dd|div|h\d|figcaption|summary|section|aside|blockquote|rollfold-deck)$/;
const CLUE_LENGTH = 48;
const NAME_WORDS = 4;

const isBlank = ({ properties }: Element) =>
  'dataLabel' in properties && String(properties.dataKind) in HOLDS;
const labelOf = ({ properties }: Element) => String(properties.dataLabel);
const tidy = (text: string) =>
  text
    .replaceAll('\u00ad', '')
    .replace(/[\s\p{P}]+/gu, ' ')
    .trim();

/** Words, and the blanks among them. */
type Run = (
  string | { node: Element; sheet?: string | undefined; column?: string; row?: string[] }
)[];

/** A paragraph, which is one run, or a table, which has a run for each row. */
interface Line {
  runs: Run[];
  words: string;
  heading: string;
}

const proseOf = (run: Run) => tidy(run.filter((piece) => typeof piece === 'string').join(''));

function linesOf(tree: Root): Line[] {
  const lines: Line[] = [];
  let run: Run = [];
  let heading = '';

  function endLine() {
    const words = tidy(
      run.map((piece) => (typeof piece === 'string' ? piece : ` ${labelOf(piece.node)} `)).join(''),
    );
    if (words || run.some((piece) => typeof piece !== 'string'))
      lines.push({ runs: [run], words, heading });
    run = [];
  }

  function readTable(table: Element, sheet?: string) {
    const rows = findAll(table.children, /^tr$/).map((row) => findAll(row.children, /^t[dh]$/));
    const heads = rows[0]?.every(({ tagName }) => tagName === 'th')
      ? rows[0].map((cell) => tidy(toString(cell)))
      : [];
    const runs = rows.map((cells) => {
      const pieces = cells.map((cell): Run => {
        run = [' '];
        for (const child of cell.children) read(child, sheet, true);
        return run;
      });
      const row = pieces
        .map(proseOf)
        .filter(Boolean)
        .map((words) => words.slice(0, CLUE_LENGTH));
      return pieces.flatMap((cell, at) =>
        cell.map((piece) =>
          typeof piece === 'string' ? piece : { ...piece, row, column: heads[at] ?? '' },
        ),
      );
    });
    run = [];
    lines.push({ runs, words: heads.join(' '), heading });
  }

  function read(node: Nodes, within?: string, inCell = false) {
    if (node.type === 'text') run.push(node.value);
    if (node.type !== 'element') return;
    const { tagName, properties } = node;
    const sheet =
      properties.dataSheet === undefined ? within : (within ?? String(properties.dataSheet));
    const isLine = !inCell && (tagName === 'table' || LINE.test(tagName));
    if (isLine) endLine();
    if (/^h\d$/.test(tagName) || 'dataSheetTitle' in properties) heading = tidy(toString(node));
    if (isBlank(node)) run.push({ node, sheet });
    else if (tagName === 'table' && !inCell) readTable(node, sheet);
    else if (!('dataUnsearched' in properties) && !/^(svg|script|style)$/.test(tagName)) {
      for (const child of node.children) read(child, sheet, inCell);
    }
    if (isLine) endLine();
  }

  for (const node of tree.children) read(node);
  endLine();
  return lines;
}

export function hasBlanks(tree: Root): boolean {
  let found = false;
  eachElement(tree, (node) => {
    found ||= isBlank(node);
    return found ? SKIP : undefined;
  });
  return found;
}

/** Each blank of a rendered chapter, described by what stands round it and never by its position. */
export function surveyBlanks(tree: Root): { node: Element; blank: Blank }[] {
  if (!hasBlanks(tree)) return [];
  const lines = linesOf(tree);
  const clip = (words = '') => words.slice(0, CLUE_LENGTH);
  return lines.flatMap(({ runs, words, heading }, lineAt) => {
    if (runs.flat().every((piece) => typeof piece === 'string')) return [];
    const differs = (other: Line) => other.words && other.words !== words;
    const above = clip(lines.findLast((other, at) => at < lineAt && differs(other))?.words);
    const below = clip(lines.find((other, at) => at > lineAt && differs(other))?.words);
    return runs.flatMap((run, rowAt) =>
      run.flatMap((piece, at) => {
        if (typeof piece === 'string') return [];
        const { node, sheet, column } = piece;
        const { dataKind, dataSavedAs, dataPinned, dataSize } = node.properties;
        const [before, after] = [run.slice(0, at), run.slice(at + 1)];
        const next = after.findIndex((each) => typeof each !== 'string');
        const lead = proseOf(
          before.slice(before.findLastIndex((each) => typeof each !== 'string') + 1),
        );
        const trail = proseOf(next < 0 ? after : after.slice(0, next));
        const row = dataKind === 'deck' ? cardTitles(node) : piece.row;
        const label = labelOf(node);
        const name =
          label ||
          (column && `${row?.[0] ?? rowAt}: ${column}`) ||
          lead.split(' ').slice(-NAME_WORDS).join(' ') ||
          trail.split(' ', NAME_WORDS).join(' ') ||
          above;
        const twins = before.filter(
          (each) => typeof each !== 'string' && column && each.column === column,
        );
        const blank: Blank = {
          id: String(dataSavedAs),
          holds: HOLDS[String(dataKind)] ?? 'text',
          label,
          name,
          ...(dataPinned !== undefined && { pinned: true }),
          ...(sheet !== undefined && { sheet }),
          ...(column && { column }),
          ...(row && { row }),
          clues: {
            // In a table with heads, a new column would change them.
            lead: column ? '' : lead.slice(-CLUE_LENGTH),
            trail: column ? '' : clip(trail),
            line: clip(words),
            above,
            below,
            heading: clip(heading),
            size: `${String(dataSize ?? '')} ${twins.length}`,
          },
        };
        return { node, blank };
      }),
    );
  });
}

function cardTitles(deck: Element): string[] {
  const faces = findAll(deck.children, /^template$/)[0]?.content?.children ?? [];
  return faces.flatMap((face) =>
    face.type === 'element' ? String(face.properties.dataTitle) : [],
  );
}

/** Calls each blank that has no label after the words round it, for screen readers and a PDF's form. */
export function nameBlanks(tree: Root, unnamed: string): Root {
  for (const { node, blank } of surveyBlanks(tree)) {
    if (blank.label || !blank.name) continue;
    eachElement(node, ({ properties }) => {
      for (const key of ['ariaLabel', 'dataName']) {
        const name = properties[key];
        if (typeof name === 'string') properties[key] = name.replace(unnamed, () => blank.name);
      }
    });
  }
  return tree;
}
