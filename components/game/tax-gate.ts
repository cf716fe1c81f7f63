import { action, bill, defineTool, die, field, fields, html, verdict } from 'rollfold/kit';
import * as rules from '../../src/game/collector.ts';
import { money, worth } from '../../src/game/money.ts';
import { sum } from '../../src/game/rolls.ts';
import * as taxes from '../../src/game/taxes.ts';
import { gateParty } from './gate-party.ts';
import { type Gate, isGate, MUCH_OWING } from './gate-shape.ts';
import { account, rank, sequel } from './gate-text.ts';
import { keepHero } from './hero.ts';
import { billLine, declared, rateFields } from './tax-lines.ts';

defineTool('tax-gate', (tool) => {
  const saved = tool.saved('gate', isGate);
  const gate = (): Required<Gate> => ({
    declined: [],
    attempts: [],
    ...(saved.get() ?? MUCH_OWING),
  });
  const amend = (edit: Partial<Gate>) => saved.set({ ...gate(), ...edit });
  const travellers = gateParty(tool, () => gate().town === MUCH_OWING.town);

  function arrive(levies: taxes.Levy[], named = '') {
    travellers.hold();
    const town = named || tool.roll('town-names').join(' ');
    const next = { town, collector: rules.rollCollector(tool.random), levies };
    if (saved.get()) saved.replace(next, `${gate().town} is left behind.`);
    else saved.set(next);
    return `${town} taxes: ${levies.map(({ tax }) => tool.row('taxes', tax)[0]).join('; ')}`;
  }

  function reckon() {
    const { levies, collector, declined } = gate();
    const { party, scene } = travellers.current();
    const lines = levies.map((levy) => taxes.assess(levy, party, declined.includes(levy.tax)));
    const demand = rules.demand(sum(lines.map(({ due }) => due)), collector, scene);
    return { ...demand, lines, purse: worth(party) };
  }

  /** Stops at any declaration that is not a number. */
  function inspect() {
    travellers.inspect();
    for (const of of gate().levies.flatMap(declared)) tool.number(`declare:${of}`);
  }

  function outcome({ total, bribe, purse }: ReturnType<typeof reckon>) {
    const { attempts } = gate();
    const tried = (kind: string) => attempts.some((attempt) => attempt.kind === kind);
    const passed = attempts.find(({ worked }) => worked);
    if (passed) {
      return verdict(
        `In, for ${money(passed.kind === 'bribe' ? passed.bribe : 0)}`,
        sequel(passed),
      );
    }
    if (total === 0) return verdict('Nothing to pay', 'He looks you over again, just in case.');
    const means =
      purse < total
        ? `You have only ${money(purse)}. Leave, or work it off.`
        : `That leaves you ${money(purse - total)}.`;
    const offer = !tried('bribe') && bribe > 0 && bribe <= purse;
    return [
      verdict(`You ${attempts.length > 0 ? 'still ' : ''}owe ${money(total)}`, [
        means,
        offer && ` A bribe would be ${money(bribe)}.`,
      ]),
      fields(
        offer && action({ name: 'bribe', label: 'Bribe him' }),
        !tried('threaten') && action({ name: 'threaten', label: 'Threaten him' }),
      ),
    ];
  }

  function warnings() {
    const { party, scene } = travellers.current();
    const sought = gate().levies.some(({ tax }) => tax === taxes.MAGIC_ITEMS);
    const { jailed, paid } = taxes.seizure(party.demonicValue, scene.chaotic);
    return [
      sought &&
        party.demonicValue > 0 &&
        `The church takes what is demonic, and ${jailed ? 'jails you' : `pays ${money(paid)}`}.`,
      scene.tools && 'Thieves’ tools are not taxed: their owner is jailed or thrown out.',
    ].map((warning) => warning && html`<p class="centred"><b>${warning}</b></p>`);
  }

  function whoField() {
    const { known, who, typed } = travellers.current();
    const party = typed.party ? 'Your party' : 'Four heroes, three hirelings, a horse and cart';
    if (!known) return html`<p class="note">At the gate: ${party.toLowerCase()}.</p>`;
    const options = [
      ['party', typed.party ? `Your party, without ${known.name}` : 'The example’s party'],
      ['together', `${known.name}, with the party`],
      ['alone', `${known.name}, alone`],
    ] as const;
    return fields(field({ name: 'who', label: 'At the gate', value: who, options }));
  }

  tool.on('arrive', () => arrive(taxes.rollLevies(tool.random)));
  tool.on('post', () => {
    const typed = tool.text('taxes').match(/[^\s,;]+/g) ?? [];
    const rows = [...new Set(typed.map(Number))];
    if (rows.length === 0 || !rows.every((row) => taxes.TAXES[row - 1])) {
      tool.reject('taxes', `Enter numbers from 1 to ${taxes.TAXES.length}.`);
    }
    const levies = rows.sort((a, b) => a - b).map((tax) => taxes.rollLevy(tax, tool.random));
    return arrive(levies, tool.text('town'));
  });

  tool.on('decline', (tax) => {
    const others = gate().declined.filter((each) => each !== +tax);
    amend({ declined: tool.ticked(`decline:${tax}`) ? [...others, +tax] : others });
  });

  for (const key of ['rate', 'days', 'bows'] as const) {
    tool.on(key, (tax) => {
      // Only the tax on bows can be 0, which is to have none.
      const face = { [key]: tool.number(`${key}:${tax}`) || undefined };
      amend({
        levies: gate().levies.map((levy) => (levy.tax === +tax ? { ...levy, ...face } : levy)),
      });
    });
  }

  for (const kind of ['bribe', 'threaten'] as const) {
    tool.on(kind, () => {
      inspect();
      const { town, collector, attempts } = gate();
      const { charisma, penalty, who } = travellers.current();
      const { total, bribe } = reckon();
      const parley = rules[kind](collector, charisma - penalty, tool.random);
      if (who !== 'party') keepHero(tool);
      amend({ attempts: [...attempts, { ...parley, kind, total, bribe }] });
      return `At ${town}, the ${kind === 'bribe' ? kind : 'threat'} ${parley.worked ? 'works' : 'fails'}`;
    });
  }

  tool.on('return', () =>
    saved.replace({ ...gate(), attempts: [] }, 'Another day, the same gate.'),
  );

  tool.draw(() => {
    const { town, collector, declined } = gate();
    const { faces, escort } = collector;
    const { party, scene } = travellers.current();
    const simple = scene.threeAlignments;
    const nature = `${rules.alignmentOf(collector)} and ${rules.moralsOf(collector, simple)}`;
    const { lines, total } = reckon();
    return [
      verdict(town, `The collector is ${rank(collector)}, ${nature}, with ${escort} men-at-arms.`),
      html`<p class="centred">
        ${die(100, faces.rank)} ${die(6, faces.alignment)} ${!simple && die(6, faces.morals)} He
        asks ${money(total)}.
      </p>`,
      html`<div class="card">${whoField()}</div>`,
      lines.map((line) => billLine(line, party, declined.includes(line.levy.tax), tool)),
    ];
  }, 'gate');

  tool.draw(() => {
    inspect();
    const { attempts } = gate();
    const reckoning = reckon();
    const { adjustment, total } = reckoning;
    const extra =
      adjustment > 0
        ? { label: 'Sundries', value: money(adjustment), note: 'A tenth, since nobody is looking' }
        : { label: 'Pity', value: `less ${money(-adjustment)}`, note: 'A tenth' };
    return [
      bill(adjustment ? [extra] : [], { label: 'Due', value: money(total) }),
      warnings(),
      outcome(reckoning),
      attempts.map(account),
      attempts.length > 0 && fields(action({ name: 'return', label: 'Come back another day' })),
    ];
  });

  tool.draw(() => {
    const rolled = gate().levies.filter((levy) => taxes.taxOf(levy).die);
    if (rolled.length === 0) return html`<p class="note">All of these taxes have fixed rates.</p>`;
    return rolled.map((levy) => rateFields(levy, tool));
  }, 'rates');
});
