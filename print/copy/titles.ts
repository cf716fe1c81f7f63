/** The titles that open chapters on paper, and the words that a cover would have carried. */
import type { Element, ElementContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { typeset } from '../../src/markdown/resolve/quotes.ts';
import type { Book } from '../../src/model/book.ts';
import { coversOf } from '../../src/model/format.ts';
import { eachElement } from '../../src/model/walk.ts';
import { titleLength } from '../../src/theme/heading-hooks.ts';
import { matches, select, selectAll } from 'hast-util-select';
import { iconCredit } from '../../src/blocks/icons/credit.ts';
import type { RenderContext } from '../../src/model/context.ts';

const isTitle = (node: ElementContent): node is Element =>
  node.type === 'element' && node.tagName === 'h1';

/** Prints a chapter under other words, or under none. Links to its title then reach its first block. */
export function retitle(chapter: Element, title: string | boolean | undefined): void {
  const heading = chapter.children.find(isTitle);
  if (!heading || title === undefined || title === true) return;
  const { properties } = heading;
  if (title) {
    heading.children = [{ type: 'text', value: title }];
    properties.style = titleLength(title);
    chapter.properties.dataTitle = title;
    return;
  }
  chapter.children = chapter.children.filter((node) => node !== heading);
  const first = chapter.children.find((node) => node.type === 'element');
  if (first) first.properties.id ??= properties.id;
}

/** On a sheet the book's title heads the first page. On a pamphlet its cover has given it already. */
export function titleOneSheet(chapters: Element[], book: Book): void {
  const { print, subtitle, authors, language } = book.settings;
  const [first] = chapters;
  if (!first || print.format === 'booklet') return;
  const title = typeset(book.title, language);
  const own = first.children.find(isTitle);
  const isOwn = own !== undefined && [title, book.title].includes(toString(own).trim());
  if (chapters.length === 1 || !coversOf(print).front) {
    // With no chapters to count, a section's number would mean nothing.
    for (const section of selectAll('h2', h(null, chapters)))
      delete section.properties.dataSectionNumber;
  }
  if (coversOf(print).front) return retitle(first, !isOwn);
  // The author has turned the only title off.
  if (!own && chapters.length === 1) return;

  const heading = isOwn ? own : h('h1', { style: titleLength(title) }, title);
  delete heading.properties.dataChapterLabel;
  first.children = first.children.filter((node) => node !== heading);
  chapters.filter(({ children }) => children.some(isTitle)).forEach(demoteHeadings);
  const credits = [subtitle, new Intl.ListFormat(language).format(authors)].filter(Boolean);
  const byline = h('p.byline.spanning', { dataPlain: '' }, typeset(credits.join(' · '), language));
  first.children.unshift(heading, ...(credits.length > 0 ? [byline] : []));
}

function demoteHeadings(chapter: Element): void {
  eachElement(chapter, (node) => {
    const rank = Number(/^h([1-5])$/.exec(node.tagName)?.[1]);
    if (rank) node.tagName = `h${rank + 1}`;
  });
}

/** Without a back cover, the licence, the book's address and the icons' credit close the text. */
export function addImprint(chapters: Element[], context: RenderContext): void {
  const { print, licence, url } = context.book.settings;
  const last = chapters.at(-1);
  if (!last || coversOf(print).back) return;
  const terms = [licence, url?.replace(/^https?:\/\/|\/$/g, '')].filter(Boolean).join(' · ');
  const credit = select('.credits', h(null, chapters)) ? undefined : iconCredit(context);
  // After a `:::page`, it would have a page to itself.
  const end = last.children.findLast((node) => node.type === 'element');
  const holder = end && matches('.fixed-pages', end) ? end : last;
  if (terms) holder.children.push(h('p.imprint', terms));
  if (credit) holder.children.push(h('p.imprint.icon-credit.spanning', credit));
}
