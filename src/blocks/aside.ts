import { h } from 'hastscript';
import { prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';

export const aside = defineBlock({
  name: 'Aside',
  guide: {
    title: 'Sidebar',
    summary: 'A tinted box for a note, a tip or a warning.',
    group: 'text',
    sample: [':::aside[${Title}]', '${A note beside the main text.}', ':::'],
  },
  // `kind` is `note`, `tip`, `warning`, `example`, or any word that a style sheet knows.
  props: { title: prose, kind: text, id: text },
  label: 'title',
  content: 'blocks',
  unhyphenated: ['aside-title'],
  render: ({ title, kind = 'note', id }, content) =>
    h(
      'aside.aside',
      { dataKind: kind, role: 'note', id },
      title ? h('p.aside-title', title) : [],
      content,
    ),
});
