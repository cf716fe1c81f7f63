import { bill, chart, type Content, defineTool, die, html, verdict } from 'rollfold/kit';
import * as rules from '../../src/game/company.ts';
import { COIN, money } from '../../src/game/money.ts';
import { names, plural } from './wording.ts';

defineTool('company', (tool) => {
  let charter: Content;

  tool.on('charter', () => {
    const { cut, stock } = rules.rollCompany(tool.random);
    const rivals = rules.rollCompetitors(tool.random);
    const [name, ...others] = names(tool, 'company-names', rivals.length + 1, ' of the ');
    const holding = (label: string, size: number) => ({ label, size, value: size });
    const holders = [
      holding('Merchants', stock.merchants),
      holding('Nobles', stock.nobles),
      holding('Someone in a hood', stock.sinister),
      { ...holding('You', stock.adventurers), marked: true },
    ];
    charter = [
      verdict(`The ${name}`, html`${die(4, cut / 10)} The crown takes ${cut}%.`),
      chart(holders, `Who holds the ${rules.SHARES} shares`),
      html`<p class="rubric centred">Rivals, and their crowns’ cuts</p>`,
      bill(
        rivals.map((rival, index) => ({ label: `The ${others[index]}`, value: `${rival.cut}%` })),
      ),
    ];
    tool.fill({ cut, held: stock.adventurers });
    return `The ${name}, at ${cut}% to the crown`;
  });

  tool.draw(() => charter, 'charter');

  tool.draw(() => {
    const [hauls, cut, held] = [tool.number('hauls'), tool.number('cut'), tool.number('held')];
    const year = rules.ledger(hauls * COIN.gp, cut, held);
    const seat =
      held >= rules.DIRECTOR
        ? 'You sit on the board.'
        : `${plural(rules.DIRECTOR - held, 'more share')}, for ${money(year.seat)}, would make you a director.`;
    return [
      bill([
        { label: `To the crown, ${cut}%`, value: money(year.crown) },
        { label: 'To the delvers, half the rest', value: money(year.delvers) },
        { label: 'To the shareholders', value: money(year.dividend) },
        { label: 'Dividend on a share', value: money(year.perShare) },
        { label: 'Price of a share', value: money(year.price) },
      ]),
      verdict(`Your shares pay ${money(year.income)}`, seat),
    ];
  });
});
