import type { Element, ElementContent } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type * as mdast from 'mdast';
import { hasClass, isNamed } from '../model/elements.ts';
import type { Chapter } from './chapters.ts';
import { blocksOf, markdownOf, withSecretsMarked } from './markdown.ts';
import type { Note } from './prepare.ts';

/** Takes the notes and comments that mammoth lists at the end, by the addresses of their marks. */
export function takeNotes(blocks: ElementContent[]): Map<string, Element> {
  const notes = new Map<string, Element>();
  for (let last; isNamed((last = blocks.at(-1)), /^[od]l$/); blocks.pop()) {
    const items = selectAll(':scope > [id]', last);
    if (items.length === 0) break;
    for (const item of items) {
      const body =
        item.tagName === 'dt' ? (last.children[last.children.indexOf(item) + 1] as Element) : item;
      for (const back of selectAll('a[href*="-ref-"]', body)) Object.assign(back, h('span'));
      notes.set(`#${String(item.properties.id)}`, body);
    }
  }
  return notes;
}

/** A chapter as Markdown, with its footnotes at the end and each comment under its paragraph. */
export function writeChapter(
  { name, tree }: Chapter,
  notes: Map<string, Element>,
  note: Note,
): string {
  const footnotes: mdast.FootnoteDefinition[] = [];
  const blocks = placeCaptions(tree.children).flatMap((block) => {
    const comments: ElementContent[] = [];
    for (const mark of selectAll('sup:has(> a[id])', block)) {
      const own = mark.children.flatMap((link): ElementContent[] => {
        const href = link.type === 'element' ? String(link.properties.href) : '';
        const body = notes.get(href);
        if (!body) return [h('sup', [link])];
        if (href.startsWith('#comment')) {
          const words = body.children
            .map((part) => toString(part).trim())
            .join(' ')
            .trim();
          note(`Comments are kept in ${name} as <!-- notes -->, which are not published.`);
          comments.push({ type: 'comment', value: ` ${words.replace(/--+>?/g, '–')} ` });
          return [];
        }
        for (const inner of selectAll('sup:has(> a[href^="#comment"])', body)) {
          note('A comment on a footnote was left out.');
          Object.assign(inner, h('span'));
        }
        const identifier = String(footnotes.length + 1);
        footnotes.push({
          type: 'footnoteDefinition',
          identifier,
          children: blocksOf(body.children),
        });
        return [h('footnote', { label: identifier })];
      });
      Object.assign(mark, h('span', own));
    }
    return [block, ...comments];
  });
  for (const { properties } of selectAll('img', tree)) {
    if (!properties.alt)
      note(
        `${String(properties.src)} has no alt text. In ${name}, say what it shows between the \`![]\`.`,
      );
    else properties.alt = String(properties.alt).replace(/\s+/g, ' ');
  }
  return withSecretsMarked(markdownOf([...blocksOf(blocks), ...footnotes]));
}

/** A caption becomes its picture's title, or a `Table:` line under its table. */
function placeCaptions(blocks: ElementContent[]): ElementContent[] {
  const placed = [...blocks];
  const taken = new Set<ElementContent>();
  for (const node of blocks) {
    if (!isNamed(node, /^p$/) || !hasClass(node, 'caption')) continue;
    const index = placed.indexOf(node);
    const [before, after] = [placed[index - 1], placed[index + 1]];
    const picture =
      isNamed(before, /^p$/) && !toString(before).trim() && select('img:not([title])', before);
    const table = [after, before].find(
      (each) =>
        isNamed(each, /^table$/) &&
        !taken.has(each) &&
        !select('[colspan], [rowspan], td li', each),
    );
    if (picture && !select('a', node)) {
      picture.properties.title = toString(node);
      placed.splice(index, 1);
    } else if (table) {
      taken.add(table);
      node.children.unshift({ type: 'text', value: 'Table: ' });
      placed.splice(index, 1);
      placed.splice(placed.indexOf(table) + 1, 0, node);
    }
  }
  return placed;
}
