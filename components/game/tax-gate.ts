import { action, bill, defineTool, die, field, fields, html, verdict } from 'rollfold/kit';
import { score } from '../../src/game/character.ts';
import * as rules from '../../src/game/collector.ts';
import { money, worth } from '../../src/game/money.ts';
import { sum } from '../../src/game/rolls.ts';
import * as taxes from '../../src/game/taxes.ts';
import { declaration, SAMPLE_PARTY, together } from '../../src/game/travellers.ts';
import { belongingsOf } from './pack-shape.ts';
import { account, isGate, MUCH_OWING, rank, sequel } from './gate-shape.ts';
import { savedHero } from './hero.ts';
import { billLine, declared } from './tax-lines.ts';

defineTool('tax-gate', (tool) => {
  const saved = tool.saved('gate', isGate);
  const gate = () => saved.get() ?? MUCH_OWING;
  const hero = savedHero(tool).get();
  const own = hero ? belongingsOf(hero, tool).items : [];
  const declined = new Set<number>();
  /** Each can be tried once. */
  const parleys = new Map<'bribe' | 'threaten', rules.Parley>();
  let party: taxes.Party;
  let alone = false;

  function muster() {
    const others = alone ? taxes.EMPTY_PARTY : SAMPLE_PARTY;
    party = together(others, hero ? declaration(hero, own) : taxes.EMPTY_PARTY);
    const { pp, gp, sp, cp } = party;
    tool.fill({ pp, gp, sp, cp });
    parleys.clear();
  }

  function arrive(levies: taxes.Levy[], named = '') {
    const town = named || tool.roll('town-names').join(' ');
    saved.set({ town, collector: rules.rollCollector(tool.random), levies });
    declined.clear();
    parleys.clear();
    return `${town} taxes: ${levies.map(({ tax }) => tool.row('taxes', tax)[0]).join('; ')}`;
  }

  function reckon() {
    const { levies, collector } = gate();
    const carried = { ...party };
    for (const coin of ['pp', 'gp', 'sp', 'cp'] as const) carried[coin] = tool.number(coin);
    const lines = levies.map((levy) => taxes.assess(levy, carried, declined.has(levy.tax)));
    const demand = rules.demand(sum(lines.map(({ due }) => due)), collector, {
      threeAlignments: tool.ticked('threeAlignments'),
      downAndOut: tool.ticked('downAndOut'),
      watched: tool.ticked('watched'),
    });
    return { ...demand, lines, purse: worth(carried) };
  }

  /** Stops at any declaration that is not a number. */
  function inspect() {
    for (const of of gate().levies.flatMap(declared)) tool.number(`declare:${of}`);
  }

  function outcome({ total, bribe, purse }: ReturnType<typeof reckon>) {
    const [bribed, threat] = [parleys.get('bribe'), parleys.get('threaten')];
    if (bribed?.worked) return verdict(`In, for ${money(bribe)}`, sequel(bribed, total));
    if (threat?.worked) return verdict('In, for nothing', sequel(threat, total));
    if (total === 0) return verdict('Nothing to pay', 'He looks you over again, just in case.');
    const means =
      purse < total
        ? `You have only ${money(purse)}. Leave, or work it off.`
        : `That leaves you ${money(purse - total)}.`;
    const offer = !bribed && bribe > 0 && bribe <= purse;
    return [
      verdict(`You ${parleys.size > 0 ? 'still ' : ''}owe ${money(total)}`, [
        means,
        offer && ` A bribe would be ${money(bribe)}.`,
      ]),
      fields(
        offer && action({ name: 'bribe', label: 'Bribe him' }),
        !threat && action({ name: 'threaten', label: 'Threaten him' }),
      ),
    ];
  }

  function warnings() {
    const sought = gate().levies.some(({ tax }) => tax === taxes.MAGIC_ITEMS);
    const { jailed, paid } = taxes.seizure(party.demonicValue, tool.ticked('chaotic'));
    return [
      sought &&
        party.demonicValue > 0 &&
        `The church takes what is demonic, and ${jailed ? 'jails you' : `pays ${money(paid)}`}.`,
      tool.ticked('tools') && 'Thieves’ tools are not taxed: their owner is jailed or thrown out.',
    ].map((warning) => warning && html`<p class="centred"><b>${warning}</b></p>`);
  }

  muster();
  if (hero) {
    tool.fill({
      charisma: score(hero, 'Charisma'),
      chaotic: hero.side === 'Chaotic',
      tools: own.some(({ name }) => /thieves.? tools/i.test(name)),
    });
  }

  tool.on('alone', () => {
    alone = tool.ticked('alone');
    muster();
  });
  tool.on('arrive', () => arrive(taxes.rollLevies(tool.random)));
  tool.on('post', () => {
    const rows = [
      ...new Set(
        tool
          .text('taxes')
          .match(/[^\s,;]+/g)
          ?.map(Number),
      ),
    ];
    if (rows.length === 0 || !rows.every((row) => taxes.TAXES[row - 1])) {
      tool.reject('taxes', `Enter numbers from 1 to ${taxes.TAXES.length}.`);
    }
    const levies = rows.sort((a, b) => a - b).map((tax) => taxes.rollLevy(tax, tool.random));
    return arrive(levies, tool.text('town'));
  });
  tool.on('declare', (of) => Object.assign(party, { [of]: tool.number(`declare:${of}`) }));
  tool.on('decline', (tax) => declined[tool.ticked(`decline:${tax}`) ? 'add' : 'delete'](+tax));

  for (const kind of ['bribe', 'threaten'] as const) {
    tool.on(kind, () => {
      inspect();
      const { town, collector } = gate();
      const parley = rules[kind](collector, tool.number('charisma'), tool.random);
      parleys.set(kind, parley);
      return `At ${town}, the ${kind === 'bribe' ? kind : 'threat'} ${parley.worked ? 'works' : 'fails'}`;
    });
  }

  tool.draw(() => {
    const { town, collector } = gate();
    const { faces, escort } = collector;
    const simple = tool.ticked('threeAlignments');
    const nature = `${rules.alignmentOf(collector)} and ${rules.moralsOf(collector, simple)}`;
    const { lines, total } = reckon();
    const company = 'four heroes, three hirelings and a horse and cart';
    const travellers = hero ? `${hero.name}${alone ? '' : `, with ${company}`}` : company;
    return [
      verdict(town, `The collector is ${rank(collector)}, ${nature}, with ${escort} men-at-arms.`),
      html`<p class="centred">
        ${die(100, faces.rank)} ${die(6, faces.alignment)} ${!simple && die(6, faces.morals)} He
        asks ${money(total)}.
      </p>`,
      html`<div class="card line">
        <p class="note">At the gate: ${travellers}.</p>
        ${hero && field({ name: 'alone', label: 'Go alone', value: alone })}
      </div>`,
      lines.map((line) => billLine(line, party, declined.has(line.levy.tax), tool)),
    ];
  }, 'gate');

  tool.draw(() => {
    const reckoning = reckon();
    inspect();
    const { adjustment, total } = reckoning;
    const extra =
      adjustment > 0
        ? { label: 'Sundries', value: money(adjustment), note: 'A tenth, since nobody is looking' }
        : { label: 'Pity', value: `less ${money(-adjustment)}`, note: 'A tenth' };
    return [
      bill(adjustment ? [extra] : [], { label: 'Due', value: money(total) }),
      warnings(),
      outcome(reckoning),
      [...parleys].map(([kind, parley]) => account(kind, parley)),
    ];
  });
});
