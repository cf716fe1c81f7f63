import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { blankMarks } from './parts/blank.ts';
import { icon } from './parts/icon.ts';

export const portrait = defineBlock({
  name: 'Portrait',
  guide: {
    title: 'Portrait frame',
    summary: 'A frame to draw in. On the site, a reader puts a picture in it.',
    group: 'sheets',
    sample: ['::portrait'],
  },
  props: { title: prose, id: text },
  label: 'title',
  content: 'none',
  idPrefix: 'portrait-',
  render({ title, id }, _, { book, medium }) {
    const { words } = book.settings;
    const label = h('span.sheet-portrait-label.block-label', title ?? words.portrait);
    if (medium !== 'web') return h('.sheet-portrait', { id }, label);
    return h(
      'rollfold-portrait.sheet-portrait',
      blankMarks('portrait', id, title ?? ''),
      h('img', { alt: title ?? words.portrait, hidden: true }),
      label,
      h(
        'label.needs-js',
        { dataUnsearched: '' },
        h('input.visually-hidden', { type: 'file', accept: 'image/*' }),
        h('span', words.portraitChoose),
      ),
      h(
        'button.icon-button',
        { type: 'button', ariaLabel: words.portraitRemove, hidden: true },
        icon('close'),
      ),
    );
  },
});
