import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import type { Context } from '../../model/context.ts';
import { cover } from '../../render/document.ts';
import { layout } from '../layout.ts';
import { indent } from '../parts/contents.ts';
import { listed } from '../shown.ts';

export function coverPage(context: Context): Root {
  const { book, editions, downloads } = context;
  const { subtitle, authors, blurb, licence, language, words } = book.settings;
  const [first] = book.chapters;
  const text = h(
    '.front-text',
    h('h1', book.title),
    subtitle ? h('p.front-subtitle', subtitle) : [],
    authors.length > 0 ? h('p.label', new Intl.ListFormat(language).format(authors)) : [],
    h(
      'p.front-actions',
      first ? h('a.button.primary', { href: `${first.slug}.html` }, words.startReading) : [],
      book.tables.length > 0
        ? h('a.button', { href: 'referee-screen.html' }, words.refereeScreen)
        : [],
      downloads.length > 0 ? h('a.button', { href: 'print-it.html' }, words.printIt) : [],
    ),
  );
  const chapters = listed(book.chapters).map(({ slug, title, depth }) =>
    h(
      depth > 0 ? 'li.inner' : 'li',
      { style: indent(depth) },
      h('a', { href: `${slug}.html` }, title),
    ),
  );
  return layout(
    { name: 'index' },
    context,
    h('.front', h('.front-cover', cover('front', context)), text),
    h(
      '.front-matter',
      blurb?.split(/\n\s*\n/).map((paragraph) => h('p.blurb', paragraph)) ?? [],
      h('h2', words.contents),
      h('ol.front-contents', chapters),
      editions.length > 1 ? [h('h2', words.edition), editionList(context)] : [],
      licence ? h('p.front-licence', licence) : [],
    ),
  );
}

const editionList = ({ edition, editions }: Context): Element =>
  h(
    'ul.front-editions',
    editions.map(({ edition: { id, title, description = '', palette }, href }) =>
      h(
        'li',
        { style: `--ground:${palette.light.cover};--on-ground:${palette.light.onCover}` },
        h(
          'a',
          { href: `${href}index.html`, ariaCurrent: id === edition.id ? 'true' : undefined },
          h('strong', title),
          ` ${description}`,
        ),
      ),
    ),
  );
