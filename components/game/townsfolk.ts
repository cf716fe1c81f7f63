import { bill, defineTool, die, html, is, verdict } from 'rollfold/kit';
import { rollRivals, rollTownsperson } from '../../src/game/townsfolk.ts';
import { names } from './wording.ts';

/** The last person met, and the rows of all who were. */
const isCaller = is.record({ name: is.text, trade: is.text, met: is.list(is.integer(1, 8)) });

const isBand = is.record({
  name: is.text,
  side: is.text,
  members: is.list(is.record({ name: is.text, calling: is.text, level: is.integer(1) })),
});

defineTool('townsfolk', (tool) => {
  const callers = tool.saved('townsperson', isCaller);
  const bands = tool.saved('rivals', isBand);

  const callerStyle = (trade: string, row: number) =>
    `${trade} and ${tool.row('townsfolk', row)[0]?.toLowerCase()}`;
  const bandStyle = (side: string, members: { name: string }[]) =>
    `${side}, ${members.length} strong, led by ${members[0]?.name}`;

  tool.on('meet', () => {
    const { met = [] } = callers.get() ?? {};
    const row = rollTownsperson(met, tool.random);
    const [name, trade] = [tool.roll('names').join(' '), tool.roll('trades').join()];
    callers.set({ name, trade, met: met.includes(row) ? [row] : [...met, row] });
    return `${name}, ${callerStyle(trade, row)}`;
  });

  tool.on('rivals', () => {
    const { side, members } = rollRivals(tool.number('level'), tool.random);
    const name = `The ${tool.roll('rival-names').join(' ')}`;
    const called = names(tool, 'names', members.length);
    const band = {
      name,
      side,
      members: members.map((member, index) => ({ ...member, name: called[index] ?? '' })),
    };
    const last = bands.get();
    if (last) bands.replace(band, `${last.name} have left town.`);
    else bands.set(band);
    return `${name}: ${bandStyle(side, band.members)}`;
  });

  tool.draw(() => {
    const caller = callers.get();
    const row = caller?.met.at(-1);
    if (!caller || !row) return undefined;
    const [, trouble] = tool.row('townsfolk', row);
    return [
      verdict(caller.name, callerStyle(caller.trade, row)),
      html`<p class="centred">${die(8, row)} ${trouble}</p>`,
    ];
  });

  tool.draw(() => {
    const band = bands.get();
    if (!band) return undefined;
    const roll = band.members.map(({ name, calling, level }) => ({
      label: name,
      value: `${calling.toLowerCase()} ${level}`,
    }));
    return [verdict(band.name, bandStyle(band.side, band.members)), bill(roll)];
  }, 'rivals');
});
