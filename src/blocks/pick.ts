import { h } from 'hastscript';
import { prose, wholeNumber } from '../model/props.ts';
import { fill } from '../words/fill.ts';
import { defineBlock } from './block.ts';

export const pick = defineBlock({
  name: 'Pick',
  guide: {
    title: 'Choice of moves',
    summary: 'A list to tick, of which a player may choose only so many.',
    group: 'sheets',
    sample: [
      ':::pick[${Moves}]{count=${1}}',
      '- [ ] **${Jury rig.}** ${Mend anything, for a scene.}',
      '- [ ] **${Steady.}** ${Ignore the first wound.}',
      ':::',
    ],
  },
  props: { title: prose, count: wholeNumber(1, 100) },
  label: 'title',
  content: 'blocks',
  neverRolls: true,
  render({ title, count = 1 }, content, { book, medium }) {
    const live = medium === 'web';
    const limit = h(
      'span.pick-count',
      { dataUnsearched: '' },
      fill(book.settings.words.pickCount, { count }),
      live ? [' ', h('output.needs-js')] : [],
    );
    // What is chosen belongs to a character, even outside a sheet.
    return h(
      live ? 'rollfold-pick.sheet-pick' : '.sheet-pick',
      { dataCount: count, dataSheet: '' },
      h(
        'p.sheet-label.block-label',
        { dataLeads: '' },
        title ? [h('span', title), ' '] : [],
        limit,
      ),
      content,
    );
  },
});
