import { bill, type Content, defineTool, die, html, verdict } from 'rollfold/kit';
import { brave, shoot } from '../../src/game/perils.ts';
import { capital, over } from './wording.ts';

defineTool('perils', (tool) => {
  let result: Content;

  tool.on('shoot', () => {
    const [bonus, armour, save] = [
      tool.number('bonus'),
      tool.number('armour'),
      tool.number('save'),
    ];
    const { attack, hit, outcome } = shoot(bonus, armour, save, tool.random);
    const part = hit && tool.row('hit-locations', hit.location).join().replace(/,.*/, '');
    const answer = {
      missed: 'A miss',
      grazed: `A graze to the ${part}`,
      crippled: `The ${part} is useless`,
      killed: `Dead, shot through the ${part}`,
    }[outcome];
    const wound = hit && [
      { label: 'Where', value: html`${die(12, hit.location)} ${part}` },
      { label: 'Reflex', value: over(hit.reflex) },
    ];
    result = [verdict(answer), bill([{ label: 'To hit', value: over(attack) }, ...(wound ?? [])])];
    return answer;
  });

  tool.on('brave', () => {
    const { save, outcome } = brave(tool.number('save'), tool.ticked('ruthless'), tool.random);
    result = [verdict(capital(outcome)), bill([{ label: 'Save', value: over(save) }])];
    return capital(outcome);
  });

  tool.draw(() => result);
});
