import type { Element, ElementContent, Root } from 'hast';
import { type Child, h } from 'hastscript';
import type { Context } from '../model/context.ts';
import { htmlDocument, moduleScript, stylesheet, themeStyle } from '../render/document.ts';
import { chapterProperties, lookAttributes } from '../theme/hooks.ts';
import { direction } from '../words/direction.ts';
import { scriptWords } from '../words/site.ts';
import { elementsIn } from './links.ts';
import { identityAttributes } from './parts/before-paint.ts';
import { contents } from './parts/contents.ts';
import { pageData } from './parts/controls.ts';
import { type About, head } from './parts/head.ts';
import { log } from './parts/log.ts';
import { masthead } from './parts/masthead.ts';
import { search } from './parts/search.ts';
import { ICON_LICENCE, iconCredit } from '../blocks/icons/credit.ts';

/** A whole page of the site, round its `content`. `styles` follow the site's own. */
export function layout(
  about: About & { styles?: ElementContent[] | undefined },
  context: Context,
  ...content: Child[]
): Root {
  const { book, edition, published, runtime } = context;
  const { language, words } = book.settings;
  const chapter = book.chapters.find(({ slug }) => slug === about.name);
  const carried = Object.entries(words).filter(([name]) => name in scriptWords);
  const credit = iconCredit(context);
  const main = h(
    'main#rollfold-text',
    {},
    ...content,
    credit
      ? h(
          'footer.icon-credit',
          { dataUnsearched: '' },
          credit.replace(ICON_LICENCE, ''),
          h('a', { href: `https://${ICON_LICENCE}/`, rel: 'license' }, ICON_LICENCE),
        )
      : undefined,
  );
  const scripts = (isWanted: (name: string) => boolean): Element[] =>
    Object.entries(runtime.scripts)
      .filter(([name]) => isWanted(name))
      .map(([, url]) => moduleScript(url, context));
  const tags = new Set(elementsIn(main).map(({ tagName }) => tagName));

  return htmlDocument(
    {
      lang: language,
      dir: direction(language),
      ...identityAttributes(context),
      dataCopy: book.hasSecrets ? (book.players ? 'players' : 'referee') : undefined,
      dataEdition: edition.id,
      dataPage: about.name,
      style: chapter && chapterProperties(book, chapter),
      ...lookAttributes(edition),
    },
    [
      ...head(about, context),
      themeStyle(context),
      pageData('rollfold-words', Object.fromEntries(carried)),
      ...scripts((name) => name === 'page'),
      stylesheet(runtime.styles.site, context),
      ...(about.styles ?? []),
    ],
    [
      h('a.skip.button', { href: '#rollfold-text' }, words.skipToText),
      masthead(context),
      contents(about.name, context),
      main,
      log(words),
      published ? search(words) : undefined,
      h('#rollfold-notice.notice', { popover: 'manual', role: 'status', ariaLive: 'off' }),
      h('#rollfold-announcer.visually-hidden', { ariaLive: 'polite' }),
      ...scripts((name) => tags.has(name)),
    ],
  );
}
