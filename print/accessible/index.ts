import type { PDFDocument } from '@cantoo/pdf-lib';
import { entry } from '../pdf-objects.ts';
import { type Content, readContents, writeContents } from './content.ts';
import { addMetadata } from './metadata.ts';
import { mendStructure } from './structure.ts';
import { descend, isTag, type Piece, readTags, type Tag, tagsIn, writeTags } from './tags.ts';
import { joinWords } from './words.ts';

/**
 * Makes a PDF that Chromium printed fit to be read aloud, searched and copied from. It claims
 * PDF/UA-1 only if nothing is `lacking`, and returns all that is.
 */
export function makeAccessible(pdf: PDFDocument, lacking: string[]): string[] {
  if (!entry(pdf.catalog, 'StructTreeRoot')) return ['the browser gave it no tags', ...lacking];
  const contents = readContents(pdf);
  const document = readTags(pdf);
  const runsOf = runFinder(contents);
  const textOf = (tag: Tag) =>
    [...descend(tag)]
      .flatMap((child) => ('mark' in child ? runsOf(child) : []))
      .map(({ text }) => text)
      .join('')
      .replaceAll('\u00ad', '')
      .trim();

  joinWords(pdf, document, contents, runsOf);
  mendStructure(pdf, document, textOf);
  writeContents(pdf, contents);
  writeTags(pdf, document);

  const faults = [...lacking, ...unlabelled(document, contents), ...unreadable(contents)];
  addMetadata(pdf, { conforms: faults.length === 0 });
  return faults;
}

function runFinder(contents: Content[]) {
  const runs = new Map(contents.map(({ owner, runs }) => [owner, runs]));
  return ({ owner, mark }: Piece) => runs.get(owner)?.filter((run) => run.mark === mark) ?? [];
}

function onPages(fault: string, where: Content[]): string[] {
  const [first, ...rest] = new Set(where.map(({ pageNumber }) => pageNumber));
  const more = rest.length > 0 ? ` and ${rest.length} more` : '';
  return first ? [`${fault} on page ${first}${more}`] : [];
}

function unlabelled(document: Tag, contents: Content[]): string[] {
  const pages = tagsIn(document)
    .filter(({ type, dict }) => type === 'Figure' && !entry(dict, 'Alt'))
    .flatMap((figure) => [...descend(figure)])
    .flatMap((child) => (isTag(child) ? [] : contents.filter(({ page }) => page === child.page)));
  return onPages('a drawing has no alt text or `aria-label`', pages);
}

/** A glyph stands for no letter where no font had the character, a font hides which it is, or it is stroked. */
function unreadable(contents: Content[]): string[] {
  const pages = contents.filter(({ runs }) =>
    runs.some(({ font, glyphs }) =>
      glyphs.some(({ code }) => (font.letters.get(code) ?? '\0') === '\0'),
    ),
  );
  return onPages(
    'a character is missing from the fonts, is outlined, or cannot be read back,',
    pages,
  );
}
