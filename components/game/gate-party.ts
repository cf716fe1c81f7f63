import { action, field, fields, is, type Tool } from 'rollfold/kit';
import { score } from '../../src/game/character.ts';
import { loadPenalty } from '../../src/game/pack.ts';
import { EMPTY_PARTY, type Party } from '../../src/game/taxes.ts';
import { declaration, SAMPLE_PARTY, together } from '../../src/game/travellers.ts';
import { heroNow, keepHero } from './hero.ts';

const WHO = ['party', 'together', 'alone'] as const;
const COINS = { gp: 'Gold', sp: 'Silver', cp: 'Copper', pp: 'Platinum' };
const TICKS = {
  tools: 'Thieves’ tools found',
  chaotic: 'Known to be Chaotic',
  downAndOut: 'Truly wretched',
  watched: 'Somebody is watching',
  threeAlignments: 'Law is Good, Chaos Evil',
};
type Tick = keyof typeof TICKS;

/** What the reader has typed. Counts leave the hero's own out, so that they follow the pack. */
interface Travellers {
  who?: (typeof WHO)[number];
  party?: Party;
  /** What the hero declares when alone, beyond what is in the pack. */
  alone?: Party;
  /** The hero to whom `alone`, Charisma, side and tools apply. */
  owner?: number;
  charisma?: number;
  ticks?: Partial<Record<Tick, boolean>>;
}

const isParty = (value: unknown): value is Party =>
  Object.keys(EMPTY_PARTY).every((key) =>
    Number.isFinite((value as Party | null)?.[key as keyof Party]),
  );
const maybe = is.optional(is.flag);

const isTravellers = is.record<Travellers>({
  who: is.optional(is.oneOf(WHO)),
  party: is.optional(isParty),
  alone: is.optional(isParty),
  owner: is.optional(is.integer()),
  charisma: is.optional(is.integer(1, 20)),
  ticks: is.optional(
    is.record({
      tools: maybe,
      chaotic: maybe,
      downAndOut: maybe,
      watched: maybe,
      threeAlignments: maybe,
    }),
  ),
});

/** Forgets what was said of whoever spoke for the party. */
const newSpeaker = (typed: Travellers): Travellers => ({
  ...typed,
  charisma: undefined,
  ticks: { ...typed.ticks, tools: undefined, chaotic: undefined },
});

/** Who stands at the gate. The hero stays out of the chapter's example unless sent in. */
export function gateParty(tool: Tool, isExample: () => boolean) {
  const saved = tool.saved('party', isTravellers);

  function current() {
    const known = heroNow(tool);
    let typed = saved.get() ?? {};
    if (typed.owner !== known?.id)
      typed = { ...newSpeaker(typed), alone: undefined, owner: known?.id };
    const who = known ? (typed.who ?? (isExample() ? 'party' : 'together')) : 'party';
    const hero = who === 'party' ? undefined : known;
    const own = hero ? declaration(hero, hero.pack.items) : EMPTY_PARTY;
    const others = who === 'alone' ? (typed.alone ?? EMPTY_PARTY) : (typed.party ?? SAMPLE_PARTY);
    const { ticks = {} } = typed;
    const scene: Record<Tick, boolean> = {
      tools:
        ticks.tools ?? hero?.pack.items.some(({ name }) => /thieves.? tools/i.test(name)) ?? false,
      chaotic: ticks.chaotic ?? hero?.side === 'Chaotic',
      downAndOut: ticks.downAndOut ?? false,
      watched: ticks.watched ?? false,
      threeAlignments: ticks.threeAlignments ?? false,
    };
    const charisma = typed.charisma ?? (hero ? score(hero, 'Charisma') : 11);
    const penalty = hero ? loadPenalty(hero.pack) : 0;
    return {
      typed,
      known,
      who,
      own,
      others,
      party: together(others, own),
      scene,
      charisma,
      penalty,
    };
  }

  /** Once the reader has described the party, nobody joins or leaves it unasked. */
  function save(typed: Travellers) {
    const { who = current().who } = typed;
    saved.set({ ...typed, who });
    if (who !== 'party') keepHero(tool);
  }

  function declare(of: keyof Party, count: number) {
    const { typed, who, own, others } = current();
    const counts = { ...others, [of]: count - own[of] };
    save({ ...typed, [who === 'alone' ? who : 'party']: counts });
  }

  tool.on('declare', (of) => declare(of as keyof Party, tool.number(`declare:${of}`)));
  tool.on('who', () => save({ ...newSpeaker(current().typed), who: tool.choice('who', WHO) }));
  tool.on('charisma', () => save({ ...current().typed, charisma: tool.number('charisma') }));
  tool.on('forget', () => saved.replace({}, 'The party is as it was at first.'));
  for (const coin of Object.keys(COINS) as (keyof typeof COINS)[]) {
    tool.on(coin, () => declare(coin, tool.number(coin)));
  }
  for (const name of Object.keys(TICKS)) {
    tool.on(name, () => {
      const { typed } = current();
      save({ ...typed, ticks: { ...typed.ticks, [name]: tool.ticked(name) } });
    });
  }

  tool.draw(() => {
    const { party, scene, charisma } = current();
    return [
      fields(
        Object.entries(COINS).map(([name, label]) =>
          field({ name, label, value: party[name as keyof Party] }),
        ),
        field({ name: 'charisma', label: 'Your Charisma', value: charisma, min: 1, max: 20 }),
        Object.entries(TICKS).map(([name, label]) =>
          field({ name, label, value: scene[name as Tick] }),
        ),
      ),
      fields(action({ name: 'forget', label: 'Start the party afresh' })),
    ];
  }, 'purse');

  return {
    current,
    /** Before the party leaves the example's gate, where the hero stays out by default. */
    hold() {
      const { typed } = current();
      if (typed.party && !typed.who && isExample()) save(typed);
    },
    /** Stops at any of the purse's figures that is not a number. */
    inspect: () => [...Object.keys(COINS), 'charisma'].forEach((name) => tool.number(name)),
  };
}
