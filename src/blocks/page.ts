import { h } from 'hastscript';
import { pageLookProps } from '../model/page-look.ts';
import { defineBlock } from './block.ts';

/** A block that is set on exactly so many pages. Off paper it is ordinary content. */
export const fixedPages = (name: string, pages: number) =>
  defineBlock({
    name,
    props: pageLookProps,
    content: 'blocks',
    render: (look, content, { medium }) =>
      medium === 'print'
        ? h('.fixed-pages', { dataPages: pages, dataLook: JSON.stringify(look) }, content)
        : content,
  });

export const page = fixedPages('Page', 1);
