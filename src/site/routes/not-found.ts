import type { Root } from 'hast';
import { h } from 'hastscript';
import type { Context } from '../../model/context.ts';
import { htmlDocument, meta, style } from '../../render/document.ts';
import { paletteCss } from '../../theme/css.ts';
import { direction } from '../../words/direction.ts';

const STYLE = `
html { color-scheme: light dark; background: var(--paper); color: var(--ink); font: 1.25rem/1.5 Georgia, serif }
body { display: grid; place-content: center; min-height: 90vh; text-align: center }
main { border-block: 3px double var(--rule); padding: 2rem 1rem }
h1 { font-weight: normal; line-height: 1.1 }
a { display: inline-block; padding: 0.5rem; color: var(--accent) }`;

/** The book's folder is the nearest one above this address that has its manifest. */
const FIND_COVER = `
for (let folder = new URL('.', location); ; folder = new URL('..', folder)) {
  const { ok } = await fetch(new URL('manifest.webmanifest', folder), { method: 'HEAD' });
  if (ok) document.querySelector('a').href = new URL('index.html', folder);
  if (ok || folder.pathname === '/') break;
}`;

/** A host shows this page at any depth, where no relative URL would find a file. */
export function notFoundPage({ book, edition, previewing }: Context): Root {
  const { language, url, words } = book.settings;
  const cover = previewing ? '/index.html' : url;
  return htmlDocument(
    { lang: language, dir: direction(language) },
    [
      meta('viewport', 'width=device-width, initial-scale=1'),
      meta('robots', 'noindex'),
      h('title', `${words.notFound} · ${book.title}`),
      h('link', { rel: 'icon', href: 'data:,' }),
      style(paletteCss(edition) + STYLE),
    ],
    [
      h(
        'main',
        h('p', book.title),
        h('h1', words.notFound),
        h('p', words.notFoundText),
        h('a', { href: cover ?? 'index.html' }, words.toCover),
      ),
      cover ? undefined : h('script', { type: 'module' }, FIND_COVER),
    ],
  );
}
