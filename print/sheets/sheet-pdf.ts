import {
  clip,
  concatTransformationMatrix,
  drawObject,
  endPath,
  PDFDocument,
  PDFObjectCopier,
  type PDFPage,
  type PDFRef,
  popGraphicsState,
  PrintScaling,
  pushGraphicsState,
  rectangle,
} from '@cantoo/pdf-lib';
import type { Book } from '../../src/model/book.ts';
import type { Master } from '../master.ts';
import type { Placement } from './impose.ts';
import type { Size } from './paper.ts';
import { encode, entry, pageContent } from '../pdf-objects.ts';

/** The pages of a PDF as drawings, free of links and tags, to place on other sheets. */
export interface Artwork {
  source: PDFDocument;
  /** Each form has its origin at the bottom left of the trimmed page. */
  pages: { form: PDFRef; trim: Size }[];
}

export function readArtwork(source: PDFDocument): Artwork {
  const { context } = source;
  // pdf-lib's own `embedPages` would copy each page twice, along with every page that it links to.
  const pages = source.getPages().map((page) => {
    const trim = page.getTrimBox();
    const { x, y, width, height } = page.getBleedBox();
    const form = context.obj({
      Type: 'XObject',
      Subtype: 'Form',
      BBox: [x, y, x + width, y + height],
      Matrix: [1, 0, 0, 1, -trim.x, -trim.y],
      Resources: page.node.Resources() ?? {},
      Group: entry(page.node, 'Group'),
    });
    return { form: context.register(encode(form, untagged(pageContent(page)))), trim };
  });
  return { source, pages };
}

type Recolour = (document: PDFDocument) => Promise<void>;

const read = new WeakMap<Master, Map<Recolour | undefined, Promise<Artwork>>>();

/** The master's pages. They are read once for each colouring, however many files are cut from them. */
export function artworkOf(master: Master, recolour?: Recolour): Promise<Artwork> {
  const known = read.get(master) ?? new Map<Recolour | undefined, Promise<Artwork>>();
  const artwork =
    known.get(recolour) ??
    master.open().then(async (document) => {
      await recolour?.(document);
      return readArtwork(document);
    });
  read.set(master, known.set(recolour, artwork));
  return artwork;
}

/** A page's tags mean nothing on another sheet. */
const untagged = (content: string) => content.replace(/<<\/MCID \d+ ?>> ?BDC/g, 'BMC');

/** A new PDF, on whose sheets the master's pages are placed. They share one copy of each font and picture. */
export class SheetPdf {
  readonly document: PDFDocument;
  readonly #artwork: Artwork;
  readonly #copier: PDFObjectCopier;

  private constructor(document: PDFDocument, artwork: Artwork) {
    this.document = document;
    this.#artwork = artwork;
    this.#copier = PDFObjectCopier.for(artwork.source.context, document.context);
  }

  static async create(artwork: Artwork, book: Book): Promise<SheetPdf> {
    const document = await PDFDocument.create({ updateMetadata: false });
    document.setTitle(book.title);
    document.setCreator('Rollfold');
    document.setLanguage(book.settings.language);
    if (book.settings.authors.length > 0) document.setAuthor(book.settings.authors.join(', '));
    document.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
    return new SheetPdf(document, artwork);
  }

  addSide(size: Size, placements: Placement[]): PDFPage {
    const side = this.document.addPage([size.width, size.height]);
    for (const { page, box, clip: shown = box, upsideDown, sideways } of placements) {
      const drawing = this.#artwork.pages[page - 1];
      if (!drawing) throw new RangeError(`The master has no page ${page}`);
      const { x, y, width, height } = box;
      const scale = ((sideways ? height : width) / drawing.trim.width) * (upsideDown ? -1 : 1);
      const [right, top] = [x + width, y + height];
      side.pushOperators(
        pushGraphicsState(),
        rectangle(shown.x, shown.y, shown.width, shown.height),
        clip(),
        endPath(),
        sideways
          ? concatTransformationMatrix(
              0,
              scale,
              -scale,
              0,
              upsideDown ? x : right,
              upsideDown ? top : y,
            )
          : concatTransformationMatrix(
              scale,
              0,
              0,
              scale,
              upsideDown ? right : x,
              upsideDown ? top : y,
            ),
        drawObject(side.node.newXObject('Page', this.#copier.copy(drawing.form))),
        popGraphicsState(),
      );
    }
    return side;
  }

  /** Without object streams, which the software in older printers cannot read. */
  save(): Promise<Uint8Array> {
    return this.document.save({ useObjectStreams: false, objectsPerTick: Infinity });
  }
}
