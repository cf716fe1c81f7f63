import { chart, defineTool, verdict } from 'rollfold/kit';
import { type Host, muster, type People, PEOPLES } from '../../src/game/armies.ts';
import { capital, number } from './wording.ts';

const WAYS = Object.keys(PEOPLES) as People[];

const strength = ({ least, most }: Host) =>
  least === most ? number(most) : `${number(least)}–${number(most)}`;

const TERMS: Record<Host['troops'], string> = {
  warriors: 'They cost nothing, and bring the family.',
  militia: 'They would like to be back for the harvest.',
  'men-at-arms': 'They expect wages; a few could be fighters.',
};

const LONE: Record<Host['troops'], string> = {
  warriors: 'warrior',
  militia: 'militiaman',
  'men-at-arms': 'man-at-arms',
};

defineTool('muster', (tool) => {
  tool.draw(() => {
    const [people, population] = [tool.choice('people', WAYS), tool.number('population')];
    const host = muster(people, population, tool.ticked('standing'));
    const each = `${host.troops === 'militia' ? 'Level 0' : '1 HD'}, d${host.hitDie} hit points.`;
    const rest =
      host.turnedAway > 0 ? ` No host could feed the other ${number(host.turnedAway)}.` : '';
    const troops = host.most === 1 ? LONE[host.troops] : host.troops;
    const bars = WAYS.map((way) => {
      const other = muster(way, population);
      return {
        label: capital(way),
        size: other.most,
        value: strength(other),
        marked: way === people,
      };
    });
    return [
      host.most === 0
        ? verdict('Nobody comes')
        : verdict(`${strength(host)} ${troops}`, `${each} ${TERMS[host.troops]}${rest}`),
      chart(bars, `The host that ${number(population)} can raise`),
    ];
  });
});
