import type { Element, Root } from 'xast';
import { x } from 'xastscript';
import type { Note } from './prepare.ts';
import { all, at, childrenNamed, isOn, valueAt, wordsOf } from './xml.ts';

/** Gives Word's own heading styles to whatever is meant as a heading, whatever it is called. */
export function settleHeadings(document: Root, styles: Root | undefined, note: Note): void {
  const styled = new Map(
    all(styles, 'w:style').map((style) => [style.attributes['w:styleId'], style]),
  );
  const levelOfStyle = (id: string | undefined, depth = 0): number | undefined => {
    const style = styled.get(id);
    const name = valueAt(style, 'w:name') ?? id ?? '';
    if (depth > 9 || !id || /^(toc|title|subtitle)/i.test(name)) return;
    const named = /^heading ?(\d)$/i.exec(name)?.[1];
    return named
      ? Number(named)
      : (outlineLevel(style) ?? levelOfStyle(valueAt(style, 'w:basedOn'), depth + 1));
  };

  const paragraphs = childrenNamed(at(document, 'w:document', 'w:body'), 'w:p');
  const levels = new Map<Element, number>();
  for (const paragraph of paragraphs) {
    const level = levelOfStyle(valueAt(paragraph, 'w:pPr', 'w:pStyle')) ?? outlineLevel(paragraph);
    if (level) levels.set(paragraph, level);
  }
  if (levels.size === 0) {
    const usual = valueAt(all(styles, 'w:rPrDefault')[0], 'w:rPr', 'w:sz');
    for (const [paragraph, level] of byLook(paragraphs, Number(usual ?? 22)))
      levels.set(paragraph, level);
    if (levels.size > 0)
      note(
        'No heading styles are used, so short lines in large or bold type became headings. Check them.',
      );
  }
  for (const [paragraph, level] of levels) {
    const style = x('w:pPr', {}, x('w:pStyle', { 'w:val': `Heading${Math.min(level, 6)}` }));
    const properties = at(paragraph, 'w:pPr');
    paragraph.children = [style, ...paragraph.children.filter((node) => node !== properties)];
  }
}

function outlineLevel(node: Element | undefined): number | undefined {
  const level = Number(valueAt(node, 'w:pPr', 'w:outlineLvl'));
  return level < 9 ? level + 1 : undefined;
}

/** Short lines that are larger than the text, or wholly bold, by their size. */
function byLook(paragraphs: Element[], usual: number): [Element, number][] {
  const lines = paragraphs.map((paragraph) => {
    const runs = all(paragraph, 'w:r').filter((each) => wordsOf(each));
    const size = runs.reduce(
      (least, each) => Math.min(least, Number(valueAt(each, 'w:rPr', 'w:sz') ?? usual)),
      Infinity,
    );
    return {
      paragraph,
      words: wordsOf(paragraph),
      size,
      isBold: runs.every((each) => isOn(each, 'w:rPr', 'w:b')),
    };
  });
  const body = lines.toSorted((a, b) => b.words.length - a.words.length)[0]?.size ?? usual;
  const headings = lines.filter(
    ({ paragraph, words, size, isBold }) =>
      /^.{1,70}(?<![.,;:!])$/.test(words) &&
      !at(paragraph, 'w:pPr', 'w:numPr') &&
      !/title/i.test(valueAt(paragraph, 'w:pPr', 'w:pStyle') ?? '') &&
      (size > body * 1.15 || (isBold && size >= body)),
  );
  const sizes = [...new Set(headings.map(({ size }) => size))].sort((a, b) => b - a);
  // Bold alone marks a section, and never a chapter.
  return headings.map(({ paragraph, size }) => [
    paragraph,
    Math.max(sizes.indexOf(size) + 1, size > body ? 1 : 3),
  ]);
}
