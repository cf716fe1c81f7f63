import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Context } from '../../model/context.ts';
import { siteTop } from '../../model/site-address.ts';
import { meta } from '../../render/document.ts';
import { iconSvg } from '../icon.ts';
import { picture } from '../picture.ts';
import { BEFORE_PAINT } from './before-paint.ts';

export interface About {
  /** The page's file name, without `.html`. */
  name: string;
  /** Absent on the cover, which goes by the book's title. */
  title?: string;
  description?: string | undefined;
}

/** At the top of the site. */
export const DISK_SCRIPT = 'from-disk.js';

/** From the disk, modules are refused, and one plain script stands in for them all. */
const FROM_DISK = `if (location.protocol === 'file:') {
  const standIn = document.createElement('script');
  standIn.src = document.currentScript.dataset.src;
  addEventListener('error', ({ target }) => target.type === 'module' && document.head.append(standIn), true);
}`;

export function head(about: About, context: Context): Element[] {
  const { book, edition, root, published } = context;
  const { title } = about;
  const { light, dark } = edition.palette;
  const icon = `data:image/svg+xml,${encodeURIComponent(iconSvg(light.accent, light.onAccent))}`;
  return [
    meta('viewport', 'width=device-width, initial-scale=1'),
    h('title', title && title !== book.title ? `${title} · ${book.title}` : book.title),
    meta('generator', 'Rollfold'),
    // The referee's copy may be on the web all the same, for the referee alone.
    ...(book.hasSecrets && !book.players ? [meta('robots', 'noindex')] : []),
    ...Object.entries({ light, dark }).map(([scheme, { paper }]) =>
      h('meta', {
        name: 'theme-color',
        content: paper,
        media: `(prefers-color-scheme: ${scheme})`,
      }),
    ),
    h('link', { rel: 'icon', href: icon }),
    ...forSharing(about, context),
    h('script', BEFORE_PAINT),
    ...(published
      ? [
          h('link', { rel: 'manifest', href: 'manifest.webmanifest' }),
          h('link', { rel: 'apple-touch-icon', href: 'icon-192.png' }),
          h('script', { dataSrc: root + DISK_SCRIPT }, FROM_DISK),
        ]
      : []),
  ];
}

/** What search engines and social cards read. */
function forSharing(about: About, { book, edition, assets, root }: Context): Element[] {
  const { settings } = book;
  const { name, title, description = settings.blurb ?? settings.subtitle } = about;
  const cover = picture(assets, 'cover');
  const folder =
    settings.url && new URL(root ? `editions/${edition.id}/` : '', siteTop(settings.url));
  const url = folder && new URL(name === 'index' ? '' : `${name}.html`, folder).href;
  const graph = {
    description,
    title: title ?? book.title,
    site_name: book.title,
    type: title ? 'article' : 'book',
    url,
    image: folder && new URL(cover?.src ?? 'icon-512.png', folder).href,
    'image:alt': folder && cover?.alt,
  };
  return [
    description ? meta('description', description) : [],
    url ? h('link', { rel: 'canonical', href: url }) : [],
    meta('twitter:card', folder && cover ? 'summary_large_image' : 'summary'),
    Object.entries(graph).flatMap(([key, content]) =>
      content ? h('meta', { property: `og:${key}`, content }) : [],
    ),
  ].flat();
}
