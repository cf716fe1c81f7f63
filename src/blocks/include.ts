import { text } from '../model/props.ts';
import { defineBlock } from './block.ts';

/** The loader gives it a copy of what it names, which stands in its place. */
export const include = defineBlock({
  name: 'Include',
  guide: {
    title: 'Repeat a passage',
    summary: 'Shows a stat block, a box or a section again, from any chapter.',
    group: 'text',
    sample: ['::include[#${mire-eel}]'],
  },
  props: { from: text },
  label: 'from',
  content: 'none',
  render: () => [],
});
