import { PDFDict, type PDFDocument, PDFName, PDFRawStream, PDFRef } from '@cantoo/pdf-lib';
import { textOf, encode, entry, hasName, pageContent } from '../pdf-objects.ts';
import {
  IDENTITY,
  type Matrix,
  multiply,
  numbersOf,
  type Operation,
  readOperations,
  writeOperations,
} from '../pdf-operations.ts';
import { luma, type Rgb } from './recolour.ts';

/** A ground darker than this has light text on it. */
const DARK = 0.4;

/** What covers this share of a page is its ground. */
const WHOLE = 0.85;

/** One thing that a page draws. */
interface Drawn {
  first: Operation;
  last: Operation;
  /** Greys from 0 to 1; absent for a gradient or a tile. */
  fill: number | undefined;
  stroke: number | undefined;
  /** In square points, for a rectangle or a picture. */
  area: number;
  /** Shared by the parts of one of the author's drawings. */
  figure: Operation | undefined;
  object?: PDFRef;
}

/**
 * Turns each page of light text on a dark ground into dark text on white. A drawing keeps its tones,
 * unless it is light all over and would vanish. Returns the pictures that stood on such pages.
 */
export function lightenReversedPages(pdf: PDFDocument): Set<PDFRef> {
  const { context } = pdf;
  const seen = new Set<PDFRef>();

  /** The grey `ground` becomes white, and white becomes black. */
  function invert(drawn: Drawn[], resources: PDFDict | undefined, ground: number): void {
    const dark = drawn.filter(({ fill = 1, last }) => fill < DARK && /^[fB]/.test(last.name));
    const kept = new Set(dark.map(({ figure }) => figure));
    for (const { first, last, fill, stroke, figure, object } of drawn) {
      if (figure && kept.has(figure)) continue;
      const colour = (grey: number | undefined, name: string) =>
        grey === undefined
          ? ''
          : `${`${Math.min(1, (1 - grey) / (1 - ground)).toFixed(3)} `.repeat(3)}${name}`;
      first.before = `q ${colour(fill, 'rg')} ${colour(stroke, 'RG')}`;
      last.after = 'Q';
      const group = context.lookup(object);
      if (!object || seen.has(object) || !(group instanceof PDFRawStream)) continue;
      seen.add(object);
      if (!hasName(group.dict, 'Subtype', 'Form')) continue;
      const operations = readOperations(textOf(group));
      const own = entry(group.dict, 'Resources');
      const inner = own instanceof PDFDict ? own : resources;
      invert(listDrawn(operations, inner), inner, ground);
      context.assign(object, encode(group.dict, writeOperations(operations)));
    }
  }

  for (const page of pdf.getPages()) {
    const operations = readOperations(pageContent(page));
    const drawn = listDrawn(operations, page.node.Resources());
    const { width, height } = page.getTrimBox();
    const ground = drawn.findLast(({ area }) => area > WHOLE * width * height);
    if (!ground || ground.object || ground.figure || (ground.fill ?? 1) > DARK) continue;
    // What lies under the ground was hidden by it, and must not turn black at its edges.
    invert(drawn.slice(drawn.indexOf(ground)), page.node.Resources(), ground.fill ?? 0);
    const stream = encode(context.obj({}), writeOperations(operations));
    page.node.set(PDFName.of('Contents'), context.register(stream));
  }
  return seen;
}

function listDrawn(operations: Operation[], resources: PDFDict | undefined): Drawn[] {
  type State = Pick<Drawn, 'fill' | 'stroke'> & { matrix: Matrix };
  const objects = resources && entry(resources, 'XObject');
  const drawn: Drawn[] = [];
  const saved: State[] = [];
  const marks: Operation[] = [];
  let state: State = { fill: 0, stroke: 0, matrix: IDENTITY };
  let first: Operation | undefined;

  for (const last of operations) {
    const { name, operands } = last;
    const grey = () => (/^rg$/i.test(name) ? luma(numbersOf(last) as Rgb) : undefined);
    if (name === 'q') saved.push(state);
    else if (name === 'Q') state = saved.pop() ?? state;
    else if (name === 'cm') state = { ...state, matrix: multiply(numbersOf(last), state.matrix) };
    else if (name === 'rg' || name === 'scn') state = { ...state, fill: grey() };
    else if (name === 'RG' || name === 'SCN') state = { ...state, stroke: grey() };
    else if (name === 'BDC' || name === 'BMC') marks.push(last);
    else if (name === 'EMC') marks.pop();
    else if (name === 'n') first = undefined;
    else if (/^(BT|m|re)$/.test(name)) first ??= last;
    if (!/^([fFBb]\*?|[Ss]|Do|ET)$/.test(name)) continue;

    first ??= last;
    const ref =
      name === 'Do' && objects instanceof PDFDict && objects.get(PDFName.of(operands.slice(1)));
    const [, , width = 0, height = 0] = ref
      ? [0, 0, 1, 1]
      : first.name === 're'
        ? numbersOf(first)
        : [];
    const [a = 1, b = 0, c = 0, d = 1] = state.matrix;
    drawn.push({
      ...state,
      first,
      last,
      area: Math.abs(width * height * (a * d - b * c)),
      figure: marks.find((mark) => mark.operands.startsWith('/Figure')),
      object: ref instanceof PDFRef ? ref : undefined,
    });
    first = undefined;
  }
  return drawn;
}
