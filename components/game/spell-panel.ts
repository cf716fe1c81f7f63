import { action, bill, field, fields, html, type Tool } from 'rollfold/kit';
import type { Item } from '../../src/game/pack.ts';
import { entry } from '../../src/game/rolls.ts';
import * as rules from '../../src/game/spells.ts';
import { editHero, heroNow, TOP_HERO_LEVEL } from './hero.ts';
import type { Belongings } from './pack-shape.ts';
import { listed, plural } from './wording.ts';

interface PackEditor {
  current: () => Belongings;
  change: (name: string, edit: (pack: Belongings) => unknown) => void;
  stow: (pack: Belongings, item: Item, from: string) => void;
}

const TUNING_NAMES = [
  ['usual', 'its usual bulk'],
  ['heavy', 'five times as big'],
  ['trinket', 'a trinket'],
] as const;

/** Why no slot of this level is free, and what would free one. */
function obstacle(items: Item[], level: number, how: rules.Preparation) {
  const { total, held, free } = rules.spellSlots(items, level, how);
  if (free > 0) return undefined;
  if (total === 0) return `You have no level ${level} spell slots yet.`;
  const names = listed(held.map(({ name }) => name.replace(/ \(.*/, '')));
  return held.length > 0
    ? `No level ${level} slot is free. To make room, drop a spell from the pack: ${names}.`
    : `Today’s level ${level} slots are spent. Begin a new day.`;
}

/** The part of the pack in which spells are prepared. */
export function spellPanel(tool: Tool, { current, change, stow }: PackEditor): void {
  const form = { spell: '', tuning: 'usual', object: '', slots: 1 };

  function preparation(pack: Belongings) {
    const hero = heroNow(tool);
    const caster = hero?.id === pack.owner ? hero : undefined;
    return { ...pack, caster, casterLevel: caster?.level ?? pack.casterLevel };
  }

  function chosen(caster?: rules.Caster) {
    const spells = rules.spellsOf(caster);
    const known = spells.filter((spell) => !caster || rules.knows(caster, spell));
    return spells.find(({ name }) => name === form.spell) ?? known[0] ?? entry(spells, 0);
  }

  for (const name of ['spell', 'tuning', 'object'] as const) {
    tool.on(name, () => void (form[name] = tool.text(name)));
  }
  tool.on('slots', () => (form.slots = tool.number('slots')));
  change('inTown', (pack) => (pack.inTown = tool.ticked('inTown')));
  change('dawn', (pack) => (pack.castToday = []));
  change('casterLevel', (pack) => {
    pack.casterLevel = tool.number('casterLevel');
    if (preparation(pack).caster) editHero(tool, { level: pack.casterLevel });
  });

  tool.on('copy', () => {
    const { caster } = preparation(current());
    if (caster) editHero(tool, { spells: [...caster.spells, chosen(caster).name] });
  });

  change('prepare', (pack) => {
    const how = preparation(pack);
    const [spell, tuning] = [chosen(how.caster), tool.choice('tuning', rules.TUNINGS)];
    const object = form.object ? { name: form.object, slots: tool.number('slots') } : undefined;
    const made = rules.prepare(spell, pack.items, { ...how, tuning, object });
    if (typeof made === 'object') return stow(pack, made, 'spell');
    const refusals = {
      unknown: `${spell.name} is not in your book. Find it, and copy it in.`,
      wild: 'Nothing can be prepared in the wild.',
      'no slot': obstacle(pack.items, spell.level, how) ?? '',
      'too small': `It needs ${plural(rules.spellBulk(spell, tuning), 'slot')}.`,
    };
    tool.reject(made === 'too small' ? 'slots' : 'spell', refusals[made]);
  });

  tool.draw(() => {
    const how = preparation(current());
    const { caster, casterLevel, inTown, items, castToday = [] } = how;
    const spells = rules.spellsOf(caster);
    if (caster && spells.length === 0) {
      return html`<p class="note">
        ${caster.name} is a ${caster.calling.toLowerCase()}, and casts no spells.
      </p>`;
    }
    const spell = chosen(caster);
    const unknown = (each: rules.Spell) => caster && !rules.knows(caster, each);
    const options = spells.map((each) => {
      const note = unknown(each)
        ? 'not in your book'
        : `${each.caster.toLowerCase()} ${each.level}`;
      return [each.name, `${rules.nameAsCast(each, caster)} (${note})`] as const;
    });
    const lines = entry(rules.SPELL_SLOTS, casterLevel - 1).map((_, index) => {
      const { total, held, spent, free } = rules.spellSlots(items, index + 1, how);
      const note = `${held.length} prepared, ${spent} cast today`;
      return { label: `Level ${index + 1} slots`, value: `${free} of ${total} free`, note };
    });
    const hint = obstacle(items, spell.level, how);
    return [
      fields(
        field({
          name: 'casterLevel',
          label: 'Caster’s level',
          value: casterLevel,
          min: 1,
          max: TOP_HERO_LEVEL,
        }),
        field({ name: 'inTown', label: 'In town', value: inTown }),
        castToday.length > 0 && action({ name: 'dawn', label: 'A new day' }),
      ),
      bill(lines),
      fields(
        field({ name: 'spell', label: 'Spell', value: spell.name, options }),
        unknown(spell) && action({ name: 'copy', label: 'Copy it in' }),
      ),
      fields(
        field({
          name: 'tuning',
          label: 'The referee makes it',
          value: form.tuning,
          options: TUNING_NAMES,
        }),
        field({
          name: 'object',
          label: 'Put it in',
          value: form.object,
          optional: true,
          placeholder: 'its usual material',
        }),
        field({ name: 'slots', label: 'Slots, if your own object', value: form.slots, max: 20 }),
        action({ name: 'prepare', label: 'Prepare' }),
      ),
      hint && html`<p class="note obstacle">${hint}</p>`,
    ];
  }, 'spells');
}
