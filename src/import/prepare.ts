import type { Element, ElementContent, Root } from 'xast';
import { x } from 'xastscript';
import { all, at, childrenNamed, rewrite, run, textOf, valueAt } from './xml.ts';

/** Takes a sentence on what didn't carry over as it was. */
export type Note = (sentence: string) => void;

export const quote = (words: string): string =>
  `“${words.length > 60 ? `${words.slice(0, 60)}…` : words}”`;

/** Respells what mammoth would pass over, so that no word is lost, and says what can't be kept. */
export function prepare(part: Root, note: Note): void {
  rewrite(part, (node) => {
    switch (node.name) {
      case 'w:fldSimple':
      case 'w:dir':
      case 'w:bdo':
      case 'm:oMathPara':
        return node.children.filter(
          (child) => child.type !== 'element' || !child.name.endsWith('Pr'),
        );
      case 'w:ruby':
        return all(at(node, 'w:rubyBase'), 'w:t');
      case 'w:cr':
        return [x('w:br')];
      case 'w:ptab':
        return [x('w:tab')];
      case 'm:oMath':
        note(
          `The equation ${quote(equation(node))} is now plain text. Check that it reads rightly.`,
        );
        return [run(equation(node))];
      case 'w:ins':
      case 'w:del':
      case 'w:moveTo':
        note('Tracked changes were accepted: insertions are in, and deletions are out.');
        return;
      case 'w:instrText':
        if (/^\s*XE\b/.test(textOf(node)))
          note('Index entries were left out. Mark each with `:term[…]`.');
        return;
      case 'w:br':
        if (node.attributes['w:type'] !== 'page') return;
        note(
          'Page breaks were left out, since the pages are set afresh. Write `::page-break` for one.',
        );
        return [x('w:br')];
      case 'w:altChunk':
        note('A document inside this one was left out. Paste its text into the chapter.');
        return [];
      case 'a:graphicData':
        if (/chart|diagram/i.test(node.attributes.uri ?? '')) {
          note('A chart or diagram was left out. Save it as a picture, and add that.');
        }
        return;
      case 'w:sdt':
        return /^Table of Contents/.test(
          valueAt(node, 'w:sdtPr', 'w:docPartObj', 'w:docPartGallery') ?? '',
        )
          ? (note(contentsLeftOut), [])
          : undefined;
      case 'w:p':
        return [node, ...takeTextBoxes(node)];
      default:
        return;
    }
  });
}

export const contentsLeftOut = 'The list of contents was left out: Rollfold makes its own.';

function equation(node: Element): string {
  const part = (name: string) => childrenNamed(node, name).map(equation).join(', ');
  const grouped = (name: string) => part(name).replace(/^.*[^\p{L}\p{N}].*$/u, '($&)');
  if (node.name === 'm:t') return textOf(node);
  if (node.name === 'm:f') return `${grouped('m:num')}/${grouped('m:den')}`;
  if (node.name === 'm:sSup') return `${part('m:e')}^${grouped('m:sup')}`;
  if (node.name === 'm:rad') return `√${grouped('m:e')}`;
  if (node.name === 'm:d') return `(${part('m:e')})`;
  return node.children.map((child) => (child.type === 'element' ? equation(child) : '')).join('');
}

/** Gives a paragraph's text boxes as tables of one cell, which is the other way to draw a box. */
function takeTextBoxes(paragraph: Element): ElementContent[] {
  const boxes: Element[] = [];
  const take = (parent: Element, isCopy: boolean) => {
    const isTwice = all(at(parent, 'mc:Choice'), 'w:txbxContent').length > 0;
    parent.children = parent.children.filter((node) => {
      if (node.type !== 'element') return true;
      // Word writes each box again, for older versions of itself.
      if (node.name !== 'w:txbxContent')
        take(node, isCopy || (isTwice && node.name === 'mc:Fallback'));
      else if (!isCopy) boxes.push(node);
      return node.name !== 'w:txbxContent';
    });
  };
  take(paragraph, false);
  return boxes.map(({ children }) => x('w:tbl', {}, x('w:tr', {}, x('w:tc', {}, ...children))));
}
