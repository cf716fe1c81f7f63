import { memoize } from '../../../src/memoize.ts';
import type { Message } from '../../../src/model/book.ts';
import type { TextBlock } from '../report.ts';

/** No font has it, so it measures as the box that stands for a missing glyph. */
const NO_GLYPH = '\u{10fffd}';
const MOST_NAMED = 12;
/** With this many of its letters missing, or this share of them, a chapter can't be read. */
const UNREADABLE = { letters: 40, share: 0.2 };

/** Scripts whose Noto font is not named after them. Japanese comes before the Han that it also uses. */
const NOTO = { Hangul: 'KR', Hiragana: 'JP', Katakana: 'JP', Han: 'SC or TC', Arabic: 'Arabic' };
const NAMED_AFTER = `Thai Lao Khmer Myanmar Tibetan Devanagari Bengali Gujarati Gurmukhi Kannada
  Malayalam Oriya Sinhala Tamil Telugu Hebrew Armenian Georgian Ethiopic Cherokee Mongolian Syriac
  Thaana Runic`.split(/\s+/);

/** Reports, once for each chapter, the characters that would be printed as boxes. */
export function missingGlyphs(blocks: TextBlock[], fontFamily: string): Message[] {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  if (!canvas) return [];
  canvas.font = `100px ${fontFamily}`;
  const shapeOf = (character: string) => {
    const metrics = canvas.measureText(character);
    return [metrics.width, metrics.actualBoundingBoxRight, metrics.actualBoundingBoxAscent].join();
  };
  const box = shapeOf(NO_GLYPH);
  return reportGlyphs(
    blocks,
    memoize((character: string) => shapeOf(character) === box),
  );
}

export function reportGlyphs(
  blocks: TextBlock[],
  lacks: (character: string) => boolean,
): Message[] {
  return [...Map.groupBy(blocks, ({ file }) => file)].flatMap(([file, own]): Message[] => {
    const found = own.flatMap(({ text, line }) =>
      (text.match(/[^\0-\xff\s\p{M}\p{Cf}]/gu) ?? []).filter(lacks).map((one) => ({ one, line })),
    );
    const line = found[0]?.line;
    if (line === undefined) return [];
    const characters = [...new Set(found.map(({ one }) => one))];
    const more =
      characters.length > MOST_NAMED ? ` and ${characters.length - MOST_NAMED} more` : '';
    const subject = characters.slice(0, MOST_NAMED).join(' ');
    const named = `“${subject}”${more}`;

    const lost = found.map(({ one }) => one).join('');
    const [missing, all] = [lettersIn(lost), lettersIn(own.map(({ text }) => text).join(''))];
    if (missing < UNREADABLE.letters && missing <= all * UNREADABLE.share) {
      const message = `No font has ${named}, so the PDF shows boxes. Name a font that does under \`fonts\`, or install one.`;
      return [{ rule: 'print-glyph', severity: 'warning', file, line, subject, message }];
    }
    const message = `No font has ${named}, so ${missing} letters of this chapter would print as boxes. Put ${fontFor(lost)} in the book's folder and name it as \`fonts.body\` in book.yaml, or install it.`;
    return [{ rule: 'print-script', severity: 'error', file, line, subject, message }];
  });
}

const lettersIn = (text: string) => text.match(/\p{L}/gu)?.length ?? 0;

function fontFor(text: string): string {
  const fonts = [...Object.entries(NOTO), ...NAMED_AFTER.map((script) => [script, script])];
  const [, name] = fonts.find(([script]) => new RegExp(`\\p{sc=${script}}`, 'u').test(text)) ?? [];
  return name ? `the free font Noto Sans ${name}` : 'a font that has them';
}
