import { h } from 'hastscript';
import { pageLookProps } from '../model/page-look.ts';
import { defineBlock, type Guide } from './block.ts';

/** A block that is set on exactly so many pages. Off paper it is ordinary content. */
export const fixedPages = (name: string, pages: number, guide: Guide) =>
  defineBlock({
    name,
    guide,
    props: pageLookProps,
    content: 'blocks',
    render: (look, content, { medium }) =>
      medium === 'print'
        ? h('.fixed-pages', { dataPages: pages, dataLook: JSON.stringify(look) }, content)
        : content,
  });

export const page = fixedPages('Page', 1, {
  title: 'Whole page',
  summary: 'Fits what it holds on exactly one page.',
  group: 'layout',
  sample: [':::page', '${All that goes on this page.}', ':::'],
});
