import { bill, chart, defineTool, die, html, is, verdict } from 'rollfold/kit';
import * as rules from '../../src/game/company.ts';
import { COIN, money } from '../../src/game/money.ts';
import { names, plural } from './wording.ts';

const isShares = is.integer(0, rules.SHARES);

const isCharter = is.record({
  name: is.text,
  cut: is.integer(10, 40),
  stock: is.record({
    merchants: isShares,
    nobles: isShares,
    sinister: isShares,
    adventurers: isShares,
  }),
  rivals: is.list(is.record({ name: is.text, cut: is.integer(0, 100) })),
});

defineTool('company', (tool) => {
  const saved = tool.saved('company', isCharter);

  function openLedger() {
    const charter = saved.get();
    if (charter) tool.fill({ cut: charter.cut, held: charter.stock.adventurers });
  }
  openLedger();

  tool.on('charter', () => {
    const { cut, stock } = rules.rollCompany(tool.random);
    const cuts = rules.rollCompetitors(tool.random).map((rival) => rival.cut);
    const [name = '', ...others] = names(tool, 'company-names', cuts.length + 1, ' of the ');
    const charter = {
      name,
      cut,
      stock,
      rivals: cuts.map((each, index) => ({ name: others[index] ?? '', cut: each })),
    };
    const last = saved.get();
    if (last) saved.replace(charter, `The ${last.name} is wound up.`);
    else saved.set(charter);
    openLedger();
    return `The ${name}, at ${cut}% to the crown`;
  });

  tool.draw(() => {
    const charter = saved.get();
    if (!charter) return undefined;
    const { name, cut, stock, rivals } = charter;
    const holding = (label: string, size: number) => ({ label, size, value: size });
    const holders = [
      holding('Merchants', stock.merchants),
      holding('Nobles', stock.nobles),
      holding('Someone in a hood', stock.sinister),
      { ...holding('You', stock.adventurers), marked: true },
    ];
    return [
      verdict(`The ${name}`, html`${die(4, cut / 10)} The crown takes ${cut}%.`),
      chart(holders, `Who holds the ${rules.SHARES} shares`),
      html`<p class="rubric centred">Rivals, and their crowns’ cuts</p>`,
      bill(rivals.map((rival) => ({ label: `The ${rival.name}`, value: `${rival.cut}%` }))),
    ];
  }, 'charter');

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
