import { bill, type Content, defineTool, die, html, verdict } from 'rollfold/kit';
import { rollRivals, rollTownsperson } from '../../src/game/townsfolk.ts';
import { names } from './wording.ts';

defineTool('townsfolk', (tool) => {
  let met: number[] = [];
  let person: Content;
  let party: Content;

  tool.on('meet', () => {
    const row = rollTownsperson(met, tool.random);
    met = met.includes(row) ? [row] : [...met, row];
    const [kind = '', trouble] = tool.row('townsfolk', row);
    const name = tool.roll('names').join(' ');
    const style = `${tool.roll('trades').join()} and ${kind.toLowerCase()}`;
    person = [verdict(name, style), html`<p class="centred">${die(8, row)} ${trouble}</p>`];
    return `${name}, ${style}`;
  });

  tool.on('rivals', () => {
    const { side, members } = rollRivals(tool.number('level'), tool.random);
    const band = `The ${tool.roll('rival-names').join(' ')}`;
    const called = names(tool, 'names', members.length);
    const roll = members.map(({ calling, level }, index) => ({
      label: called[index],
      value: `${calling.toLowerCase()} ${level}`,
    }));
    const style = `${side}, ${members.length} strong, led by ${called[0]}`;
    party = [verdict(band, style), bill(roll)];
    return `${band}: ${style}`;
  });

  tool.draw(() => person);
  tool.draw(() => party, 'rivals');
});
