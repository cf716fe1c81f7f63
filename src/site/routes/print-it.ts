import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import type { Context } from '../../model/context.ts';
import { type Download, DOWNLOAD_SKETCHES } from '../../model/downloads.ts';
import { stylesheet } from '../../render/document.ts';
import { fill } from '../../words/fill.ts';
import { layout } from '../layout.ts';
import { savedName } from '../print-it/saved-name.ts';
import { sketch } from '../print-it/sketch.ts';
import { miniSteps, pamphletSteps, type Step, zineSteps } from '../print-it/steps.ts';

export function printItPage(context: Context): Root {
  const { book, downloads, runtime } = context;
  const { settings } = book;
  const { words } = settings;
  const guide = (id: Download['guide'], title: string, steps: Step[]) =>
    downloads.some((download) => download.guide === id)
      ? [h('h2', { id }, title), stepList(steps)]
      : [];
  const styles = [stylesheet(runtime.styles.printIt, context)];
  return layout(
    { name: 'print-it', title: words.printIt, description: words.printItIntro, styles },
    context,
    h(
      'article.chapter',
      h('h1', words.printIt),
      downloads.length > 0 ? files(context) : h('p', words.printItNothing),
      guide('zine', words.guideZine, zineSteps(settings)),
      guide('mini-zine', words.guideMini, miniSteps(settings)),
      guide('pamphlet', words.guidePamphlet, pamphletSteps(settings)),
    ),
  );
}

const rank = (download: Download) => DOWNLOAD_SKETCHES.indexOf(download.sketch);

function files({ book, edition, downloads }: Context): Element[] {
  const { words } = book.settings;
  const item = ({ title, use, sketch: drawing, links }: Download) => {
    const buttons = links.map(({ file, label }) => {
      const href = file.split('/').map(encodeURIComponent).join('/');
      const download = savedName(file, book, edition);
      return h('a.button', { href, download, ariaLabel: `${title}: ${label}` }, label);
    });
    return h('li', sketch(drawing), h('div', h('h3', title), h('p', use)), h('p.links', buttons));
  };
  return [
    h('h2#files', words.printFiles),
    book.editions.length > 1 ? h('p', fill(words.printItEdition, { title: edition.title })) : [],
    h(
      'ul.print-files',
      { role: 'list' },
      downloads.toSorted((a, b) => rank(a) - rank(b)).map(item),
    ),
  ].flat();
}

const stepList = (steps: Step[]): Element =>
  h(
    'ol.print-steps',
    { role: 'list' },
    steps.map((step) => h('li', sketch(step.sketch), h('h3', step.title), h('p', step.text))),
  );
