import { type PDFDocument, PDFHexString, PDFName } from '@cantoo/pdf-lib';
import { actualText, type Content, type Run } from './content.ts';
import { MOVE, multiply, originIn } from '../pdf-operations.ts';
import { redraw } from './redraw.ts';
import { isTag, newTag, type Piece, type Tag } from './tags.ts';

/** The runs of text in a marked piece. */
export type RunsOf = (piece: Piece) => Run[];

const SOFT_HYPHEN = '\u00ad';
const INLINE = /^(Span|Link|Strong|Em|Code|Quote|Reference|NonStruct|Sub|Sup)$/;

/** Scripts that put no spaces between words. */
const UNSPACED = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;

/** In ems. Readers take a gap of a tenth for a space. */
const WIDE_GAP = 0.09;

/** An initial is this many times the size of the text, at least. */
const INITIAL = 1.5;

/** Makes the text that is copied, searched or spoken come out as whole words. */
export function joinWords(pdf: PDFDocument, document: Tag, contents: Content[], runsOf: RunsOf) {
  const redrawn = new Set<Run>();
  for (const block of blocksOf(document, runsOf)) {
    const [first, second] = block;
    if (first && second && joinInitial(first.run, second.run)) redrawn.add(first.run);
    block.forEach(({ run, parent, piece }, index) => {
      const [before, next] = [block[index - 1]?.run, block[index + 1]?.run];
      if (before?.text.endsWith(SOFT_HYPHEN) && /^[-‐]$/.test(run.text)) {
        tagHyphen(pdf, run, parent, piece);
      } else if (!redrawn.has(run) && needsSpace(run, next)) addSpace(run);
    });
  }
  for (const run of contents.flatMap(({ runs }) => runs)) {
    if (run.text.includes(SOFT_HYPHEN)) dropSoftHyphens(run);
    else if (!redrawn.has(run)) closeUp(run);
  }
}

interface Placed {
  run: Run;
  piece: Piece;
  parent: Tag;
}

/** The runs of each paragraph, heading, cell or label, in reading order. */
function blocksOf(document: Tag, runsOf: RunsOf): Placed[][] {
  const blocks: Placed[][] = [[]];
  (function walk(parent: Tag) {
    const ends = !INLINE.test(parent.type);
    if (ends) blocks.push([]);
    for (const child of parent.children) {
      if (isTag(child)) walk(child);
      else if ('mark' in child) {
        blocks.at(-1)?.push(...runsOf(child).map((run) => ({ run, piece: child, parent })));
      }
    }
    if (ends) blocks.push([]);
  })(document);
  return blocks;
}

/** Where `other` starts, in the text space of `run`. */
const startOf = (other: Run, run: Run) =>
  originIn(
    multiply(run.textMatrix, run.outerMatrix),
    multiply(other.textMatrix, other.outerMatrix),
  );

const endOf = ({ glyphs }: Run) => Math.max(...glyphs.map(({ x, width }) => x + width));

/** Chromium drops the space at which a line ends. */
function needsSpace(run: Run, next: Run | undefined): boolean {
  if (/[\s\u00ad]$/.test(run.text)) return false;
  if (!next) return true;
  const sameLine = Math.abs(startOf(next, run).y) < 0.7 * Math.max(run.size, next.size);
  if (sameLine && next.content.page === run.content.page) return false;
  // A line also ends after a dash, or within an address.
  const unbroken = /\S[-‐–—/]$/.test(run.text) || /^([/._?#&]\w|[–—]\S|\s)/.test(next.text);
  return !unbroken && !UNSPACED.test(run.text.slice(-1));
}

function addSpace(run: Run): void {
  // A font that sets one word has no space, and borrows another's.
  const { font, fontChoice } =
    [run, ...run.content.runs].find((each) => each.font.space !== undefined) ?? run;
  const end = run.operations.at(-1);
  if (font.space === undefined || !end) return;
  const choice = font === run.font ? '' : `${fontChoice.split(' ')[0]} ${run.size} Tf `;
  end.before = `${choice}<${font.space.toString(16).padStart(font.digits, '0')}> Tj`;
  run.text += ' ';
}

/** Chromium draws a soft hyphen as a space of no width, in a span that says what it stands for. */
function dropSoftHyphens({ operations }: Run): void {
  let inside = false;
  for (const operation of operations) {
    inside ||= actualText(operation) === SOFT_HYPHEN;
    if (inside) operation.source = operation.source.match(MOVE)?.join(' ') ?? '';
    if (operation.name === 'EMC') inside = false;
  }
}

/**
 * Gives the hyphen at a line's end a tag that calls it soft. Its glyph still reads as a plain one,
 * since that is what readers that ignore tags know to join a word across.
 */
function tagHyphen(pdf: PDFDocument, run: Run, parent: Tag, piece: Piece): void {
  const [start, end] = [run.operations[0], run.operations.at(-1)];
  if (!start || !end) return;
  const hyphen = { ...piece, mark: run.content.nextMark++ };
  const rest = { ...piece, mark: run.content.nextMark++ };
  start.before = `EMC /Span <</MCID ${hyphen.mark}>> BDC`;
  end.after = `EMC /NonStruct <</MCID ${rest.mark}>> BDC`;
  const span = newTag(pdf, 'Span', [hyphen]);
  span.dict.set(PDFName.of('ActualText'), PDFHexString.fromText(SOFT_HYPHEN));

  // The piece may have been divided at an earlier line already.
  const at = parent.children.findIndex(
    (child) => 'mark' in child && child.owner === piece.owner && child.mark === run.mark,
  );
  parent.children.splice(at + 1, 0, span, rest);
  const { runs } = run.content;
  for (const later of runs.slice(runs.indexOf(run) + 1)) {
    if (later.mark === run.mark) later.mark = rest.mark;
  }
  run.text = '';
}

/** Puts a drop cap's letter on the first line, against the rest of its word. */
function joinInitial(initial: Run, rest: Run): boolean {
  const { x, y } = startOf(rest, initial);
  const beside = x > 0 && y > -rest.size / 2 && x - endOf(initial) < initial.size;
  if (initial.size < INITIAL * rest.size || initial.glyphs.length > 3 || !beside) return false;
  const width = (endOf(initial) * rest.size) / initial.size;
  redraw(initial, { left: x - width, right: x, y, size: rest.size });
  return true;
}

/** Closes the gaps in letter-spaced text. */
function closeUp(run: Run): void {
  const { glyphs, font, size, text } = run;
  const gaps = glyphs.flatMap(({ code, x, width }, index) => {
    const next = glyphs[index + 1];
    return next && code !== font.space && next.code !== font.space ? next.x - x - width : [];
  });
  // One wide gap among close ones is kerning, as after an italic f.
  const spaced = gaps.filter((gap) => gap > (WIDE_GAP / 3) * size).length > gaps.length / 2;
  if (!spaced || Math.max(...gaps) < WIDE_GAP * size || UNSPACED.test(text)) return;
  redraw(run, { left: glyphs[0]?.x ?? 0, right: endOf(run), y: 0, size });
}
