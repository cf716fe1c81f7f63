import { s } from 'hastscript';
import { text } from '../../model/props.ts';
import { defineBlock } from '../block.ts';
import { inWords, pathOf } from './glyph.ts';

export const icon = defineBlock({
  name: 'Icon',
  guide: {
    title: 'Icon',
    summary: 'One of some 4,000 drawings, the size of the text.',
    group: 'pictures',
    sample: [':icon[${crab}]'],
  },
  props: { name: text, alt: text },
  label: 'name',
  content: 'words',
  render({ name = '', alt = inWords(name) }, content, { book }) {
    const d = pathOf(name, book);
    if (!d) return [{ type: 'text', value: name }, ...content];
    const described = alt ? { role: 'img', ariaLabel: alt } : { ariaHidden: 'true' };
    return [
      s(
        'svg.glyph',
        { viewBox: '0 0 512 512', ...described },
        s('path', { d, fill: 'currentColor' }),
      ),
      ...content,
    ];
  },
});
