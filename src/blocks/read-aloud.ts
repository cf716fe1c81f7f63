import { prose, text } from '../model/props.ts';
import { blockNode, defineBlock } from './block.ts';

export const readAloud = defineBlock({
  name: 'ReadAloud',
  guide: {
    title: 'Read aloud',
    summary: 'Words set apart, to be read to the players.',
    group: 'text',
    sample: [':::read-aloud', '${The door stands open.}', ':::'],
  },
  props: { title: prose, id: text, kind: text },
  label: 'title',
  content: 'blocks',
  render: (props, content) => blockNode('Aside', { kind: 'read-aloud', ...props }, content),
});
