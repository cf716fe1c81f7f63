import { describe, expect, test } from 'vitest';
import { armourBonus, purseOf, ware } from '../../../src/game/gear.ts';
import * as rules from '../../../src/game/pack.ts';
import { cast, prepare, SPELLS } from '../../../src/game/spells.ts';

const item = (kind, place = 'pack', count = 1) => ({ name: kind, kind, count, place });
const pack = (items, more) => ({ strength: 12, size: 'ordinary', backpack: true, items, ...more });
const { slotsUsed } = rules;

describe('slots', () => {
  test('check: sword, worn mail, 3 rations, 250 coins, a dagger and 4 arrows are 10 of 12', () => {
    const wares = [['Sword'], ['Mail'], ['Ration', 3], ['Gold pieces', 250], ['Dagger'], ['Arrow', 4]]; // prettier-ignore
    const items = wares.map((bought) => ware(...bought)).reduce(rules.stow, []);
    expect([slotsUsed(items), rules.capacity(pack(items))]).toEqual([10, 12]);
  });

  test('check: a dagger and 80 coins take no slot; with 90 coins, one', () => {
    expect(slotsUsed([ware('Dagger'), ware('Gold pieces', 80)])).toBe(0);
    expect(slotsUsed([ware('Dagger'), ware('Gold pieces', 90)])).toBe(1);
  });

  test.each(
    Object.entries({
      thing: 1, trinket: 0, d4: 0, d6: 1, d8: 2, d10: 3, d12: 4, reach: 4,
      light: 2, medium: 4, heavy: 6, shield: 1, pouch: 1, furniture: 4, body: 20,
    }),
  )('%s, packed, takes %i', (kind, slots) => {
    expect(slotsUsed([item(kind)])).toBe(slots);
  }); // prettier-ignore

  test('worn armour takes half as many', () => {
    const suits = ['light', 'medium', 'heavy'];
    expect(suits.map((kind) => slotsUsed([item(kind, 'worn')]))).toEqual([1, 2, 3]);
  });

  test('paper pools with coins', () => {
    expect(slotsUsed([item('paper', 'pack', 55), item('coins', 'pack', 45)])).toBe(1);
  });

  test('hands and apprentices are not slots, but a drawn weapon counts', () => {
    expect(slotsUsed([item('thing', 'hand'), item('body', 'apprentice')])).toBe(0);
    expect(slotsUsed([item('d8', 'hand')])).toBe(2);
  });

  test('the big have double, the tiny half, and the packless none', () => {
    const builds = [{ size: 'big' }, { size: 'tiny', strength: 7 }, { backpack: false }];
    expect(builds.map((build) => rules.capacity(pack([], build)))).toEqual([24, 3, 0]);
  });
});

describe('load', () => {
  test.each([
    [12, 'free'], [13, 'burdened'], [18, 'burdened'], [19, 'staggering'], [24, 'staggering'],
    [25, 'all but helpless'], [36, 'all but helpless'], [37, undefined],
  ])('%i slots on Strength 12 is %s', (count, name) => {
    expect(rules.load(pack([item('thing', 'pack', count)]))?.name).toBe(name);
  }); // prettier-ignore

  test('without a backpack there is only what is worn or held', () => {
    const kit = [item('medium', 'worn'), item('d8', 'hand')];
    expect(rules.load(pack(kit, { backpack: false })).name).toBe('free');
    expect(rules.load(pack([...kit, item('thing')], { backpack: false }))).toBeUndefined();
  });
});

describe('places', () => {
  const offered = (...items) => rules.placesFor(items, items[0]);

  test('a pouch makes three slots quick', () => {
    expect(offered(item('d10'))).not.toContain('quick');
    expect(offered(item('d10'), item('pouch'))).toContain('quick');
    expect(offered(item('d10'), item('pouch'), item('thing', 'quick'))).not.toContain('quick');
  });

  test('there are two hands and one back', () => {
    expect(offered(item('thing'), item('thing', 'hand'))).toContain('hand');
    expect(offered(item('thing'), item('thing', 'hand'), item('d6', 'hand'))).not.toContain('hand');
    expect(offered(item('coins', 'pack', 250))).not.toContain('hand');
    expect(offered(item('light'), item('heavy', 'worn'))).not.toContain('worn');
    expect(offered(item('thing'))).not.toContain('worn');
  });

  test('what loses its pouch goes back in the pack', () => {
    expect(rules.settle([item('thing', 'quick'), item('d6', 'hand')])).toEqual([
      item('thing'),
      item('d6', 'hand'),
    ]);
  });

  test('like joins like, and a second suit is carried', () => {
    const items = ['Ration', 'Mail', 'Ration', 'Plate', 'Shield'].map((name) => ware(name));
    const stowed = items.reduce(rules.stow, []);
    expect(stowed.map(({ count, place }) => `${count} ${place}`).join()).toBe(
      '2 pack,1 worn,1 pack,1 pack',
    );
    expect(armourBonus(stowed)).toBe(5);
  });
});

describe('spells', () => {
  const spell = (name) => SPELLS.find((candidate) => candidate.name === name);
  const novice = { casterLevel: 1, inTown: true };
  const adept = { casterLevel: 5, inTown: true };

  test('check: Light fills a slot; a second spell, the wild and a second casting are refused', () => {
    const light = prepare(spell('Light'), [], novice);
    expect(slotsUsed([light])).toBe(1);
    expect(prepare(spell('Sleep'), [light], novice)).toBe('no slot');
    expect(prepare(spell('Light'), [], { ...novice, inTown: false })).toBe('wild');
    expect(cast(light).spell.inert).toBe(true);
    expect(cast(cast(light))).toBeUndefined();
  });

  test('a slot that was cast from stays spent for the day, even without its object', () => {
    expect(prepare(spell('Sleep'), [], { ...novice, castToday: [1] })).toBe('no slot');
    expect(prepare(spell('Sleep'), [], { ...adept, castToday: [1, 2, 3] }).kind).toBe('spell');
  });

  test.each([
    ['Fighter', [], 'Light', false],
    ['Magic-user', ['Light', 'Sleep'], 'Mend', false],
    ['Magic-user', ['Light', 'Sleep'], 'Hold Door', false],
    ['Magic-user', ['Light', 'Sleep'], 'Sleep', true],
    ['Cleric', ['Mend'], 'Light', false],
    ['Cleric', ['Mend'], 'Absolve', true],
  ])('a %s with %j can prepare %s: %s', (calling, spells, name, able) => {
    const made = prepare(spell(name), [], { ...adept, caster: { calling, spells } });
    expect(made.kind ?? made).toBe(able ? 'spell' : 'unknown');
  });

  test('a spell needs a slot of its own level, and a pack slot for each level', () => {
    expect(prepare(spell('Fireball'), [], novice)).toBe('no slot');
    expect(slotsUsed([prepare(spell('Fireball'), [], adept)])).toBe(3);
  });

  test('tuning makes it five times as big, or a trinket', () => {
    const tuned = (tuning) => [prepare(spell('Fireball'), [], { ...adept, tuning })];
    expect(slotsUsed(tuned('heavy'))).toBe(15);
    expect([slotsUsed(tuned('trinket')), rules.trinkets(tuned('trinket'))]).toEqual([0, 1]);
  });

  test('any object at least as bulky will serve', () => {
    const into = (slots) =>
      prepare(spell('Fireball'), [], { ...adept, object: { name: 'a stove', slots } });
    expect(into(2)).toBe('too small');
    expect(into(4)).toMatchObject({ name: 'Fireball (a stove)', spell: { slots: 4 } });
  });
});

test('coins are worth the metal in their names', () => {
  const coins = (name, count) => ({ name, count, kind: 'coins', place: 'pack' });
  const items = [coins('copper pieces', 500), coins('Old SP', 7), coins('ducats', 3), ware('Gold pieces', 2), ware('Platinum pieces'), { ...item('thing'), name: 'copper pot' }]; // prettier-ignore
  expect(purseOf(items)).toEqual({ cp: 500, sp: 7, gp: 5, pp: 1 });
});

test.each([
  [12, 0],
  [13, 1],
  [19, 4],
  [25, 20],
  [37, 20],
])('%i slots of 12 take %i off a roll', (count, penalty) => {
  expect(rules.loadPenalty(pack([item('thing', 'pack', count)]))).toBe(penalty);
});
