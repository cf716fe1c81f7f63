import { rollDice } from 'rollfold/engine';
import { action, bill, chart, defineTool, dice, die, facts, field, fields, grid, html, is, track, verdict } from 'rollfold/kit';

const shape = is.record<{ meals: number; by: string[]; land: 'fen' | 'wood'; cold?: boolean }>({
  meals: is.integer(0, 99),
  by: is.list(is.text),
  land: is.oneOf(['fen', 'wood']),
  cold: is.optional(is.flag),
});

defineTool('larder', (tool) => {
  const larder = tool.saved('larder', shape);
  const roll = rollDice('2d6', tool.random);

  tool.on('forage', () => {
    if (tool.number('mouths') === 13) tool.reject('mouths', 'Unlucky.');
    larder.set({
      meals: (larder.get()?.meals ?? 0) + 8,
      by: [tool.text('forager')],
      land: tool.choice('land', ['fen', 'wood']),
      cold: tool.ticked('winter'),
    });
    return `The lock: ${tool.roll('locks').join()}`;
  });
  tool.on('eat', (key) => {
    larder.replace({ meals: 0, by: [], land: 'fen' }, `Eaten: ${key}.`);
    tool.fill({ mouths: 2 });
  });

  tool.draw(() => verdict(`Meals: ${larder.get()?.meals ?? 0}`, tool.row('locks', tool.number('lock'))));
  tool.draw(
    () => [
      html`<p class="note">${die(6, 3)} ${dice(roll)}</p>`,
      facts([{ label: 'Fact', value: 1, note: 'Noted' }]),
      bill([{ label: 'Line', value: 2 }], { label: 'Total', value: 2 }),
      grid([{ label: 'Meal', size: 2, marked: true }], 4, 'Two of four'),
      track([{ label: 'Week', from: 0 }], { last: 6, at: 2, marks: [5] }),
      chart([{ label: 'Bar', size: [1, 2], value: 3, marked: true }], 'A chart'),
      fields(field({ name: 'cook', label: 'Cook', value: 'Wat' }), action({ name: 'eat:all', label: 'Eat' })),
    ],
    'extras',
  );
});
