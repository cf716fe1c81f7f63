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

const onPages = (fault: string, pages: number[]) =>
  pages.length > 0 ? [`${fault} on page ${[...new Set(pages)].join(', ')}`] : [];

function unlabelled(document: Tag, contents: Content[]): string[] {
  const pages = tagsIn(document)
    .filter(({ type, dict }) => type === 'Figure' && !entry(dict, 'Alt'))
    .flatMap((figure) => [...descend(figure)])
    .flatMap((child) => (isTag(child) ? [] : contents.filter(({ page }) => page === child.page)));
  return onPages(
    'a drawing has no alt text or `aria-label`',
    pages.map(({ pageNumber }) => pageNumber),
  );
}

/** Glyph 0 is the box that stands for a character that no font has. */
function unreadable(contents: Content[]): string[] {
  const pages = contents.filter(({ runs }) =>
    runs.some(({ font, glyphs }) => font.digits === 4 && glyphs.some(({ code }) => code === 0)),
  );
  return onPages(
    'a character is in none of the fonts',
    pages.map(({ pageNumber }) => pageNumber),
  );
}
