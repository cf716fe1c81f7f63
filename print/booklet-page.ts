import { coversOf } from '../src/model/format.ts';
import type { Properties, Root } from 'hast';
import { select } from 'hast-util-select';
import { h } from 'hastscript';
import { blockNode } from '../src/blocks/block.ts';
import { typeset } from '../src/markdown/resolve/quotes.ts';
import type { Context } from '../src/model/context.ts';
import { BY_CONTENTS } from '../src/model/placement.ts';
import { renderChapter } from '../src/render/chapters.ts';
import {
  cover,
  htmlDocument,
  meta,
  moduleScript,
  stylesheet,
  themeStyle,
} from '../src/render/document.ts';
import { renderNodes } from '../src/render/render.ts';
import { lookAttributes } from '../src/theme/hooks.ts';
import { direction } from '../src/words/direction.ts';
import { prepareCopy } from './copy/index.ts';
import { customProperties, geometry, pageSetup } from './geometry.ts';
import { addChapterCode } from './qr.ts';

/** In an edition's folder, without `.html`. */
export const BOOKLET_PAGE = 'print-preview';

/** The whole book as one document, whose script sets it in pages. */
export function bookletPage(context: Context): Root {
  const { book, edition, runtime, mdx, previewing } = context;
  const { language, print, words } = book.settings;
  const setup = pageSetup(print, edition.page, book.players && book.hasSecrets);
  const chapters = book.chapters.map((chapter) => {
    const tree = renderChapter(chapter, context);
    addChapterCode(tree, chapter, context);
    return { chapter, tree };
  });
  const isCredited = chapters.some(({ tree }) => select('.credits', tree));
  const coverPage = (side: 'front' | 'back') =>
    coversOf(print)[side] ? h('.cover-page', cover(side, context, isCredited)) : [];
  const galley = h(
    '#galley',
    {
      hidden: true,
      dataTitle: typeset(book.title, language),
      dataSetup: JSON.stringify(setup),
      dataBinding: direction(language) === 'rtl' ? 'right' : 'left',
      dataPageReference: words.pageReference,
      dataMissingPicture: words.missingPicture,
      dataPreviewing: previewing,
    },
    coverPage('front'),
    renderNodes([blockNode('Art', BY_CONTENTS as object as Properties)], context),
    prepareCopy(chapters, context),
    coverPage('back'),
  );
  return htmlDocument(
    {
      lang: language,
      dataFormat: print.format,
      dataLandscape: setup.trim.width > setup.trim.height ? '' : undefined,
      style: customProperties(geometry(setup)),
      ...lookAttributes(edition, setup.trim),
    },
    [
      meta('viewport', 'width=device-width'),
      meta('robots', 'noindex'),
      h('title', book.title),
      h('link', { rel: 'icon', href: 'data:,' }),
      themeStyle(context),
      stylesheet(runtime.styles.print, context),
      ...(mdx?.head ?? []),
    ],
    [galley, moduleScript(runtime.printScript, context)],
  );
}
