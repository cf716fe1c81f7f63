import { h } from 'hastscript';
import { flag, prose, text } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { runIn } from './parts/run-in.ts';
import { tieValues } from './parts/stat-values.ts';
import { badge } from './icons/picture.ts';

export const statBlock = defineBlock({
  name: 'StatBlock',
  guide: {
    title: 'Stat block',
    summary: 'A creature’s name, numbers and habits.',
    group: 'text',
    sample: [
      ':::stat-block[${Mire eel}]',
      '**HP** ${4}, **Armour** ${1}, **Bite** ${d6}',
      '',
      '${Lets go only for salt.}',
      ':::',
    ],
  },
  props: { name: prose, id: text, compact: flag, icon: text },
  label: 'name',
  content: 'blocks',
  unhyphenated: ['stat-block-name', 'stat-line-name'],
  render({ name, id, compact, icon }, content, context) {
    if (!compact) {
      return h(
        'section.stat-block',
        { id },
        badge(icon, context),
        name ? h('p.stat-block-name', name) : [],
        tieValues(content),
      );
    }
    const { words, rest } = runIn(content);
    return [
      h(
        'p.stat-line',
        { id },
        badge(icon, context, 'token'),
        name ? [h('b.stat-line-name.block-label', name), ' '] : [],
        tieValues(words),
      ),
      ...rest,
    ];
  },
});
