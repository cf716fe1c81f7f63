import { prose, text } from '../model/props.ts';
import { blockNode, defineBlock } from './block.ts';

export const readAloud = defineBlock({
  name: 'ReadAloud',
  props: { title: prose, id: text, kind: text },
  label: 'title',
  content: 'blocks',
  render: (props, content) => blockNode('Aside', { kind: 'read-aloud', ...props }, content),
});
