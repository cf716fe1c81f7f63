import type { Element, Nodes, Root } from 'hast';
import { select, selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import type { Book } from '../model/book.ts';
import {
  SEARCH_FILE,
  type SearchedChapter,
  type SearchedSection,
  UNSEARCHED,
} from './search-format.ts';

const LINE = /^(p|li|tr|dt|div|pre|caption|figcaption|summary|blockquote|section|aside|h[1-6])$/;
/** Where the markup may have no space between two words. */
const APART = /^(td|th|dd|br|label|rollfold-blank)$/;

/**
 * An edition's text, for its search. The reader's browser indexes it: that takes less time than
 * fetching an index would, and a build need not wait for it.
 */
export function searchFiles(book: Book, pages: Map<string, Root>): Record<string, string> {
  const chapters = book.chapters.map(({ slug, title }): SearchedChapter => {
    const article = select('article.chapter', pages.get(slug));
    return { slug, title, sections: article ? sectionsOf(article, title) : [] };
  });
  return { [SEARCH_FILE]: `self.rollfoldSearch=${JSON.stringify(chapters)}` };
}

const tidy = (text: string) => text.replaceAll('\u00ad', '').replace(/\s+/g, ' ').trim();

function sectionsOf(article: Element, title: string): SearchedSection[] {
  const skipped = new Set(selectAll(`${UNSEARCHED}, h1`, article));
  const sections: SearchedSection[] = [{ id: '', title, lines: [] }];
  let line = '';

  function endLine() {
    if (tidy(line)) sections.at(-1)?.lines.push(tidy(line));
    line = '';
  }

  function read(node: Nodes, inRow: boolean) {
    if (node.type === 'text') line += node.value;
    if (node.type !== 'element' || skipped.has(node)) return;
    const { tagName, properties, children } = node;
    if (/^h[2-6]$/.test(tagName) && properties.id) {
      endLine();
      sections.push({ id: String(properties.id), title: tidy(toString(node)), lines: [] });
      return;
    }
    const edge = () => {
      if (LINE.test(tagName) && !inRow) endLine();
      else if (LINE.test(tagName) || APART.test(tagName)) line += ' ';
    };
    edge();
    for (const child of children) read(child, inRow || tagName === 'tr');
    edge();
  }

  read(article, false);
  endLine();
  return sections;
}
