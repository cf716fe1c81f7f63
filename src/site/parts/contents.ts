import type { Element } from 'hast';
import { h } from 'hastscript';
import { icon } from '../../blocks/parts/icon.ts';
import type { Book } from '../../model/book.ts';
import type { Context } from '../../model/context.ts';
import { listed, outline } from '../shown.ts';
import { drawerHead } from './controls.ts';

const ID = 'rollfold-contents';

export const indent = (depth: number) => (depth ? `--depth:${depth}` : undefined);

/** The drawer of chapters, with the headings of the page `current`. */
export function contents(current: string, context: Context): Element {
  const { chapters, settings } = context.book;
  const { words } = settings;
  const chapter = chapters.find(({ slug }) => slug === current);
  const headings = chapter ? outline(chapter) : [];
  const link = (slug: string, title: string) =>
    h('a', { href: `${slug}.html`, ariaCurrent: slug === current ? 'page' : undefined }, title);
  const tab = (label: string, checked: boolean, value?: string) =>
    h('label.label', h('input', { type: 'radio', name: 'rollfold-tab', value, checked }), label);

  const tabs = h(
    'p.contents-tabs',
    tab(words.contents, chapters.length > 1),
    tab(words.onThisPage, chapters.length === 1, 'outline'),
  );
  const chapterList = h(
    'ol.contents-list.chapters',
    listed(chapters).flatMap(({ slug, title, depth, part }) => [
      ...(part ? [h('li.contents-part.label', { style: `--depth:${depth}` }, part)] : []),
      h('li', { style: indent(depth) }, link(slug, title)),
    ]),
    context.downloads.length > 0 ? h('li.contents-extra', link('print-it', words.printIt)) : [],
  );
  const headingList = h(
    '.contents-list.outline',
    h('p.label', words.onThisPage),
    h(
      'ol',
      { ariaLabel: words.onThisPage },
      headings.map(({ id, text, inner }) =>
        h(inner ? 'li.inner' : 'li', h('a', { href: `#${id}` }, text)),
      ),
    ),
  );
  return h(
    '.drawer.contents',
    { id: ID, popover: true },
    h(
      'nav',
      { ariaLabel: words.contents },
      drawerHead(ID, headings.length > 0 ? tabs : h('p.label', words.contents), words),
      chapterList,
      headings.length > 0 ? headingList : [],
      foot(current, context),
    ),
  );
}

function foot(current: string, { book, edition, editions }: Context): Element {
  const { words } = book.settings;
  const has = ({ chapters }: Book) => chapters.some(({ slug }) => slug === current);
  // This page in another edition, or the cover of one that leaves it out.
  const links = editions.map(({ edition: { id, title, description }, book: other, href }) =>
    h(
      'a',
      {
        href: `${href}${has(book) && !has(other) ? 'index' : current}.html`,
        title: description,
        ariaCurrent: id === edition.id ? 'true' : undefined,
      },
      title,
    ),
  );
  const several = editions.length > 1;
  return h(
    '.contents-foot',
    several
      ? h(
          'ul.editions',
          { ariaLabel: words.edition },
          links.map((link) => h('li', link)),
        )
      : [],
    h(
      'button#rollfold-scheme.icon-button.needs-js',
      { ariaPressed: 'false' },
      icon('moon'),
      h(several ? 'span.visually-hidden' : 'span', words.darkPages),
    ),
    h('p#rollfold-saved', { hidden: true }, words.savedOffline),
  );
}
