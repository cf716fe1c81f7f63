import { bill, defineTool, verdict } from 'rollfold/kit';
import { ALIGNMENTS, bargain } from '../../src/game/alignment.ts';
import { COIN, money } from '../../src/game/money.ts';
import { savedHero } from './hero.ts';

const CLERICS = { heal: 'heal, if they choose', none: 'there are none', reversed: 'cannot heal' };
const leave = (allowed: boolean) => (allowed ? 'allowed' : 'forbidden');

defineTool('alignment', (tool) => {
  const hero = savedHero(tool).get();
  if (hero) tool.fill({ side: hero.side });

  tool.draw(() => {
    const haul = Math.round(tool.number('haul') * COIN.gp);
    const terms = bargain(tool.choice('side', ALIGNMENTS), haul);
    const share = `${terms.tithe}% of the haul${terms.refusable ? ', if they let you in' : ''}.`;
    return [
      verdict(`Healing costs ${money(terms.healing)}`, terms.tithe > 0 && share),
      bill([
        { label: 'Poison and treachery', value: leave(terms.poison) },
        { label: 'Flaming oil', value: leave(terms.oil) },
        { label: 'Your side’s clerics', value: CLERICS[terms.clerics] },
        { label: 'You keep', value: money(haul - terms.healing) },
      ]),
    ];
  });
});
