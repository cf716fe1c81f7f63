import { text, wholeNumber } from '../model/props.ts';
import { defineBlock } from './block.ts';
import { blankOf, writingLines } from './parts/blank.ts';

export const field = defineBlock({
  name: 'Field',
  guide: {
    title: 'Line to write on',
    summary: 'A labelled blank for a player to fill in.',
    group: 'sheets',
    sample: [':field[${Name}]'],
  },
  props: { id: text, lines: wholeNumber(1, 40) },
  content: 'words',
  idPrefix: 'field-',
  fillable: true,
  unhyphenated: ['blank'],
  render({ id, lines = 1 }, content, context) {
    const { name, wrap } = blankOf('field', id, content, context);
    const size = {
      dataLines: lines > 1 ? lines : undefined,
      dataSize: lines,
      style: `--lines:${lines}`,
    };
    return wrap(size, writingLines(name, lines, context));
  },
});
