import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { badge } from './icons/picture.ts';

export const aside = defineBlock({
  name: 'Aside',
  guide: {
    title: 'Sidebar',
    summary: 'A tinted box for a note, a tip or a warning.',
    group: 'text',
    sample: [':::aside[${Title}]', '${A note beside the main text.}', ':::'],
  },
  // `kind` is `note`, `tip`, `warning`, `example`, or any word that a style sheet knows.
  props: { title: prose, kind: text, id: text, icon: text },
  label: 'title',
  content: 'blocks',
  unhyphenated: ['aside-title'],
  render: ({ title, kind = 'note', id, icon }, content, context) =>
    h(
      'aside.aside',
      { dataKind: kind, role: 'note', id },
      badge(icon, context),
      title ? h('p.aside-title', title) : [],
      content,
    ),
});
