import type { Chapter } from '../../src/model/book.ts';
import { BookError } from '../../src/model/error.ts';
import type { Master } from '../master.ts';
import { addFormFields } from './form-fields.ts';
import { imposeAlone, pageRange } from './impose.ts';
import { MM, type Paper, PAPERS, turnedLike } from './paper.ts';
import { artworkOf, SheetPdf } from './sheet-pdf.ts';
import { embedLettering } from './lettering.ts';
import { iconCredit } from '../../src/blocks/icons/credit.ts';
import { iconsOfChapter } from '../../src/book/icons.ts';
import type { Host } from '../../src/model/host.ts';
import type { SiteEdition } from '../../src/model/site.ts';

/** In millimetres, at the foot of a sheet, which leaves the book and so credits its own icons. */
const CREDIT_ROOM = 7;

/** A worksheet's pages, or those of another chapter that have a character sheet, each enlarged to a sheet. */
export async function makeWorksheet(
  master: Master,
  source: SiteEdition & { host: Host },
  chapter: Chapter,
  paper: Paper,
) {
  const { book, edition, assets, host } = source;
  const span = master.chapters.find(({ slug }) => slug === chapter.slug);
  if (!span) {
    throw new BookError(
      `${chapter.file} has \`worksheet: true\`, but none of it is in the printed book.`,
    );
  }
  const size = turnedLike(master.trim, PAPERS[paper]);
  const sheets = await SheetPdf.create(await artworkOf(master), book);
  const credit =
    assets.hasIcons || iconsOfChapter(chapter, [edition]).length > 0
      ? iconCredit(source)
      : undefined;
  const font = credit && (await embedLettering(sheets.document, host));
  const margin = book.settings.zine.margin * MM;
  const foot = credit ? CREDIT_ROOM * MM : 0;
  for (const page of pageRange(span.firstPage, span.lastPage)) {
    const fields = master.formFields.filter((field) => field.page === page);
    if (chapter.worksheet ? master.blanks.includes(page) : fields.length === 0) continue;
    const placed = imposeAlone(page, master.trim, { ...size, height: size.height - foot }, margin);
    placed.box.y += foot;
    const side = sheets.addSide(size, [placed]);
    addFormFields(sheets.document, side, fields, placed.box);
    if (!credit || !font) continue;
    const [x, y] = [margin, margin + foot - 7];
    side.drawText(credit, { font, size: 5.5, lineHeight: 6, x, y, maxWidth: size.width - 2 * x });
  }
  return sheets.save();
}
