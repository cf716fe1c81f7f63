import GithubSlugger, { slug } from 'github-slugger';
import type { Element, ElementContent, Root } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type * as mdast from 'mdast';
import { eachElement } from '../model/walk.ts';
import { blocksOf, markdownOf } from './markdown.ts';
import { type Note, quote } from './prepare.ts';
import { hasClass, is } from './tidy.ts';

export interface Chapter {
  name: string;
  tree: Root & { children: ElementContent[] };
}

const HEADING = /^h\d$/;
const levelOf = (heading: Element) => Number(heading.tagName[1]);

export const wordsIn = (node: Element): string =>
  node.children
    .map((child) =>
      child.type !== 'element'
        ? toString(child)
        : child.tagName === 'br'
          ? ' '
          : select('a[href*="note-"]', child)
            ? ''
            : wordsIn(child),
    )
    .join('')
    .replace(/\s+/g, ' ');

/** A lone top heading that opens the document, over others, is the title of the whole. */
export function takeTitleHeading(blocks: ElementContent[]): string | undefined {
  const [first, ...rest] = blocks.filter((node) => is(node, HEADING));
  const levels = rest.map(levelOf);
  const top = Math.min(...new Set(levels));
  if (!first || first !== blocks[0] || levelOf(first) >= top || select('a', first)) return;
  if (top > 2 || levels.filter((level) => level === top).length < 2) return;
  blocks.shift();
  return wordsIn(first).trim();
}

/** Cuts the document at its top headings. What comes before the first is named `title`. */
export function splitChapters(blocks: ElementContent[], title: string): Chapter[] {
  const top = Math.min(...new Set(blocks.filter((node) => is(node, HEADING)).map(levelOf)));
  const isSplit = top <= 2;
  const parts: ElementContent[][] = [];
  for (const node of blocks) {
    if (is(node, HEADING)) {
      node.tagName = `h${levelOf(node) - top + (isSplit ? 1 : 2)}`;
    }
    if (is(node, /^h1$/)) parts.push([node]);
    else if (parts.length === 0) parts.push([h('h1', title), node]);
    else parts.at(-1)?.push(node);
  }
  const width = Math.max(2, String(parts.length).length);
  return parts.map((children, index) => {
    const words = slug(wordsIn(children[0] as Element).trim()).replace(/[-_]+/g, '-');
    const stem = Array.from(words).slice(0, 40).join('').replace(/^-|-$/g, '');
    const name = `${String(index + 1).padStart(width, '0')}-${stem || 'chapter'}.md`;
    return { name, tree: { type: 'root', children } };
  });
}

/** Points each link to a bookmark at its heading's id, or else at an anchor, in its own chapter. */
export function resolveBookmarks(chapters: Chapter[], notes: Element[], note: Note): void {
  const places = new Map<string, { name: string; id: string }>();
  for (const { name, tree } of chapters) {
    const slugger = new GithubSlugger();
    let heading: { node: Element; id: string } | undefined;
    eachElement(tree, (node, index, parent) => {
      if (HEADING.test(node.tagName)) heading = { node, id: slugger.slug(wordsIn(node).trim()) };
      const { id, href } = node.properties;
      if (node.tagName !== 'a' || href !== undefined) return;
      const own = heading?.node === parent ? heading.id : undefined;
      node.properties.id = slug(String(id)).replace(/^_+/, '');
      places.set(`#${String(id)}`, { name, id: own ?? node.properties.id });
      if (own === undefined) return;
      parent.children.splice(index, 1);
      return index;
    });
  }
  const trees = [...chapters, { name: '', tree: h('div', notes) }];
  for (const { name, tree } of trees) {
    for (const link of selectAll('a[href^="#"]:not([id])', tree)) {
      const place = places.get(String(link.properties.href));
      if (place) link.properties.href = `${place.name === name ? '' : place.name}#${place.id}`;
      else if (!/^#(footnote|endnote|comment)-ref-/.test(String(link.properties.href))) {
        note(`The link ${quote(toString(link))} leads to no bookmark, so it is now plain text.`);
        link.tagName = 'span';
      }
    }
  }
}

/** Takes the notes and comments that mammoth lists at the end, by the addresses of their marks. */
export function takeNotes(blocks: ElementContent[]): Map<string, Element> {
  const notes = new Map<string, Element>();
  for (let last; is((last = blocks.at(-1)), /^[od]l$/); blocks.pop()) {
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
  return markdownOf([...blocksOf(blocks), ...footnotes]);
}

/** A caption becomes its picture's title, or a `Table:` line under its table. */
function placeCaptions(blocks: ElementContent[]): ElementContent[] {
  const placed = [...blocks];
  const taken = new Set<ElementContent>();
  for (const node of blocks) {
    if (!is(node, /^p$/) || !hasClass(node, 'caption')) continue;
    const index = placed.indexOf(node);
    const [before, after] = [placed[index - 1], placed[index + 1]];
    const picture =
      is(before, /^p$/) && !toString(before).trim() && select('img:not([title])', before);
    const table = [after, before].find(
      (each) =>
        is(each, /^table$/) && !taken.has(each) && !select('[colspan], [rowspan], td li', each),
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
