import { PDFDict, type PDFDocument, PDFName, PDFRawStream, PDFRef } from '@cantoo/pdf-lib';
import { textOf, encode, entry, numberAt, numbersAt, pageContent } from '../pdf-objects.ts';
import { type Font, fromUtf16, readFont } from './fonts.ts';
import {
  IDENTITY,
  type Matrix,
  multiply,
  numbersOf,
  type Operation,
  readOperations,
  writeOperations,
} from '../pdf-operations.ts';

/** The drawing instructions of a page, or of a see-through group on it that has tags of its own. */
export interface Content {
  /** The page or the group. */
  owner: PDFRef;
  page: PDFRef;
  pageNumber: number;
  operations: Operation[];
  runs: Run[];
  /** The lowest number that no marked piece has. */
  nextMark: number;
}

/** Glyphs on one line, from `BT` to `ET`. */
export interface Run {
  content: Content;
  /** The number of the marked piece that it is in; absent in an artifact. */
  mark: number | undefined;
  operations: Operation[];
  text: string;
  font: Font;
  /** The operands of `Tf`. */
  fontChoice: string;
  size: number;
  /** From text space to the space in force, and from there to the page. */
  textMatrix: Matrix;
  outerMatrix: Matrix;
  /** In text space. */
  glyphs: { code: number; x: number; y: number; width: number }[];
}

const BUILDS_PATH = /^(m|re|W\*?)$/;
const PAINTS = /^([fFBb]\*?|[Ss]|sh|Do|ET)$/;

/** Reads every page's text, and marks whatever has no tag as an artifact: a rule, a tint, a folio. */
export function readContents(pdf: PDFDocument): Content[] {
  const contents: Content[] = [];
  const fonts = new Map<PDFDict, Font>();

  function read(content: Content, resources: PDFDict | undefined, initial: Matrix): void {
    contents.push(content);
    const named = (kind: string, { operands }: Operation) => {
      const all = resources && entry(resources, kind);
      const [name = ''] = operands.slice(1).split(' ');
      return all instanceof PDFDict ? all.get(PDFName.of(name)) : undefined;
    };
    const matrices: Matrix[] = [];
    const marks: (number | 'artifact' | undefined)[] = [];
    let matrix = initial;
    /** Where the path or text being drawn began. */
    let began: number | undefined;

    content.operations.forEach((operation, index) => {
      const { name, operands } = operation;
      if (name === 'q') matrices.push(matrix);
      else if (name === 'Q') matrix = matrices.pop() ?? matrix;
      else if (name === 'cm') matrix = multiply(numbersOf(operation), matrix);
      else if (name === 'BDC' || name === 'BMC') marks.push(markOf(operands, content));
      else if (name === 'EMC') marks.pop();
      else if (name === 'n') began = undefined;
      else if (name === 'BT' || BUILDS_PATH.test(name)) began ??= index;
      if (!PAINTS.test(name)) return;

      const drawn = content.operations.slice(began ?? index, index + 1);
      const mark = marks.findLast((each) => each !== undefined);
      began = undefined;
      const choice = drawn.findLast((each) => each.name === 'Tf');
      if (choice) {
        const dict = pdf.context.lookup(named('Font', choice), PDFDict);
        const font = fonts.get(dict) ?? readFont(dict);
        fonts.set(dict, font);
        const run = { content, mark: mark === 'artifact' ? undefined : mark, outerMatrix: matrix };
        content.runs.push({ ...run, ...readText(drawn, font, choice.operands) });
      }

      const ref = name === 'Do' ? named('XObject', operation) : undefined;
      const group = pdf.context.lookup(ref);
      if (ref instanceof PDFRef && isTagged(group)) {
        const own = entry(group.dict, 'Resources');
        read(
          { ...content, ...unread(textOf(group)), owner: ref },
          own instanceof PDFDict ? own : resources,
          multiply(numbersAt(group.dict, 'Matrix') ?? IDENTITY, matrix),
        );
      } else if (mark === undefined) {
        const [first = operation] = drawn;
        first.before = '/Artifact BMC';
        operation.after = 'EMC';
      }
    });
  }

  pdf.getPages().forEach((page, index) => {
    const place = { owner: page.ref, page: page.ref, pageNumber: index + 1 };
    read({ ...place, ...unread(pageContent(page)) }, page.node.Resources(), IDENTITY);
  });
  return contents;
}

export function writeContents({ context }: PDFDocument, contents: Content[]): void {
  for (const { owner, operations } of contents) {
    const holder = context.lookup(owner);
    const text = writeOperations(operations);
    if (holder instanceof PDFRawStream) context.assign(owner, encode(holder.dict, text));
    if (!(holder instanceof PDFDict)) continue;
    const old = holder.get(PDFName.of('Contents'));
    if (old instanceof PDFRef) context.delete(old);
    holder.set(PDFName.of('Contents'), context.register(encode(context.obj({}), text)));
  }
}

const unread = (text: string) => ({
  operations: readOperations(text, { segments: false }),
  runs: [],
  nextMark: 0,
});

const isTagged = (group: unknown): group is PDFRawStream =>
  group instanceof PDFRawStream && numberAt(group.dict, 'StructParents') !== undefined;

function markOf(operands: string, content: Content): number | 'artifact' | undefined {
  if (operands.startsWith('/Artifact')) return 'artifact';
  const number = /\/MCID (\d+)/.exec(operands)?.[1];
  if (number === undefined) return undefined;
  content.nextMark = Math.max(content.nextMark, Number(number) + 1);
  return Number(number);
}

/** The text that a `BDC` gives in place of its glyphs' own, as for a ligature or a small capital. */
export function actualText({ name, operands }: Operation): string | undefined {
  const [, hex, plain] = (name === 'BDC' && ACTUAL_TEXT.exec(operands)) || [];
  return hex === undefined ? plain?.replace(/\\(.)/g, '$1') : fromUtf16(hex);
}

const ACTUAL_TEXT = /\/ActualText\s*(?:<(\w*)>|\(((?:\\.|[^\\)])*)\))/;

const MOVE_OR_GLYPHS = /(?:(\S+) (\S+) Td\s*|(?=<))(?:<(\w*)>)?/g;

function readText(operations: Operation[], font: Font, fontChoice: string) {
  const size = Number(fontChoice.split(' ')[1]);
  const glyphs: Run['glyphs'] = [];
  let [text, textMatrix, replaced] = ['', IDENTITY, false];
  let [lineX, x, y] = [0, 0, 0];
  for (const operation of operations) {
    const { name } = operation;
    if (name === 'Tm') textMatrix = numbersOf(operation);
    else if (name === 'EMC') replaced = false;
    else if (name === 'BDC') {
      const actual = actualText(operation);
      replaced = actual !== undefined;
      text += actual ?? '';
    } else if (name === 'Td' || name === 'Tj') {
      for (const [, across, up, codes = ''] of operation.source.matchAll(MOVE_OR_GLYPHS)) {
        if (across) [x, y] = [(lineX += Number(across)), y + Number(up)];
        for (let at = 0; at < codes.length; at += font.digits) {
          const code = parseInt(codes.slice(at, at + font.digits), 16);
          const width = font.width(code) * size;
          glyphs.push({ code, x, y, width });
          x += width;
          if (!replaced) text += font.letters.get(code) ?? '\ufffd';
        }
      }
    }
  }
  return { operations, text, font, fontChoice, size, textMatrix, glyphs };
}
