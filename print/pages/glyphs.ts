import type { Message } from '../../src/model/book.ts';
import type { Block } from './report.ts';

/** No font has it, so it measures as the box that stands for a missing glyph. */
const NO_GLYPH = '\u{10fffd}';
const MOST_NAMED = 12;

/** Warns, once for each chapter, of the characters that would be printed as boxes. */
export function missingGlyphs(blocks: Block[], fontFamily: string): Message[] {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  if (!canvas) return [];
  canvas.font = `100px ${fontFamily}`;
  const shapeOf = (character: string) => {
    const metrics = canvas.measureText(character);
    return [metrics.width, metrics.actualBoundingBoxRight, metrics.actualBoundingBoxAscent].join();
  };
  const box = shapeOf(NO_GLYPH);
  const seen = new Set<string>();
  const found = blocks.flatMap(({ text, ...place }) =>
    (text.match(/[^\0-\xff\s\p{M}\p{Cf}]/gu) ?? [])
      .filter(
        (character) => !seen.has(character) && seen.add(character) && shapeOf(character) === box,
      )
      .map((character) => ({ character, place })),
  );
  return [...Map.groupBy(found, ({ place }) => place.file)].map(([file, own]) => {
    const named = own.slice(0, MOST_NAMED).map(({ character }) => character);
    const more = own.length > MOST_NAMED ? ` and ${own.length - MOST_NAMED} more` : '';
    return {
      rule: 'print-glyph',
      severity: 'warning',
      file,
      line: own[0]?.place.line ?? 1,
      message: `No font has “${named.join(' ')}”${more}, so the PDF shows boxes. Name a font that does under \`fonts\`, or install one.`,
    };
  });
}
