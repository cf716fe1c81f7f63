import {
  type ContentStreamOperand,
  parseContentStream,
  PDFArray,
  PDFDict,
  PDFName,
  type PDFPage,
  PDFRawStream,
} from '@cantoo/pdf-lib';
import { fromLatin1 } from '#bytes';
import { INCH } from './paper.ts';
import { textOf, entry, hasName, numberAt, numbersAt, pageContent } from '../pdf-objects.ts';
import { IDENTITY, type Matrix, multiply } from '../pdf-operations.ts';

export interface Font {
  name: string;
  embedded: boolean;
  type3: boolean;
}

/** What a page's drawing instructions really put on it. */
export interface PageContents {
  /** Pixels per inch of each picture, as placed. */
  resolutions: number[];
  fonts: Font[];
  /** Each colour of text: one number for a grey, three for RGB, four for CMYK. */
  textColours: number[][];
}

interface State {
  matrix: Matrix;
  fill: number[];
}

export function inspectPage(page: PDFPage): PageContents {
  const resolutions: number[] = [];
  const fonts = new Set<PDFDict>();
  const colours = new Set<number[]>();

  function walk(content: string, resources: PDFDict | undefined, initial: State): void {
    const saved: State[] = [];
    let state = initial;

    function resource(kind: string, operand: ContentStreamOperand | undefined) {
      const named = resources && entry(resources, kind);
      const name = typeof operand === 'object' && 'value' in operand && operand.value;
      return named instanceof PDFDict && typeof name === 'string' ? entry(named, name) : undefined;
    }

    function enter(stream: PDFRawStream, { matrix, fill }: State) {
      const own = entry(stream.dict, 'Resources');
      const inner = {
        matrix: multiply(numbersAt(stream.dict, 'Matrix') ?? IDENTITY, matrix),
        fill,
      };
      walk(textOf(stream), own instanceof PDFDict ? own : resources, inner);
    }

    for (const { name, args } of parseContentStream(fromLatin1(content))) {
      const numbers = args.filter((operand) => typeof operand === 'number');
      if (name === 'q') saved.push(state);
      else if (name === 'Q') state = saved.pop() ?? state;
      else if (name === 'cm') state = { ...state, matrix: multiply(numbers, state.matrix) };
      else if (['Tj', 'TJ', "'", '"'].includes(name)) colours.add(state.fill);
      else if (['g', 'rg', 'k', 'sc', 'scn'].includes(name)) {
        state = { ...state, fill: numbers };
        // A CSS background picture is a tile, placed without regard to the current transformation.
        const tile = resource('Pattern', args[0]);
        if (tile instanceof PDFRawStream) enter(tile, initial);
      } else if (name === 'Tf') {
        const font = resource('Font', args[0]);
        if (font instanceof PDFDict) fonts.add(font);
      } else if (name === 'Do') {
        const drawn = resource('XObject', args[0]);
        if (!(drawn instanceof PDFRawStream)) continue;
        if (hasName(drawn.dict, 'Subtype', 'Form')) enter(drawn, state);
        else resolutions.push(resolution(drawn.dict, state.matrix));
      }
    }
  }

  walk(pageContent(page), page.node.Resources(), { matrix: IDENTITY, fill: [0] });
  return { resolutions, fonts: [...fonts].map(describeFont), textColours: [...colours] };
}

function resolution(picture: PDFDict, [a = 1, b = 0, c = 0, d = 1]: Matrix): number {
  const across = (numberAt(picture, 'Width') ?? 0) / Math.hypot(a, b);
  const down = (numberAt(picture, 'Height') ?? 0) / Math.hypot(c, d);
  return Math.round(Math.min(across, down) * INCH);
}

function describeFont(font: PDFDict): Font {
  const descendants = entry(font, 'DescendantFonts');
  const face = descendants instanceof PDFArray ? descendants.lookup(0, PDFDict) : font;
  const descriptor = face.lookupMaybe(PDFName.of('FontDescriptor'), PDFDict);
  const name = entry(font, 'BaseFont') ?? (descriptor && entry(descriptor, 'FontName'));
  const type3 = hasName(font, 'Subtype', 'Type3');
  const files = ['FontFile', 'FontFile2', 'FontFile3'];
  return {
    name: name instanceof PDFName ? name.decodeText().replace(/^[A-Z]{6}\+/, '') : 'unnamed',
    embedded: type3 || files.some((key) => descriptor && entry(descriptor, key)),
    type3,
  };
}
