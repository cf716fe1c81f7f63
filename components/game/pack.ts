import { action, defineTool, field, fields, html, verdict } from 'rollfold/kit';
import { type Ware, ware, WARES } from '../../src/game/gear.ts';
import * as rules from '../../src/game/pack.ts';
import { entry } from '../../src/game/rolls.ts';
import { cast } from '../../src/game/spells.ts';
import { firstBelongings, heroNow } from './hero.ts';
import { loadText, slotGrid } from './pack-figures.ts';
import { type Belongings, MOST_OF_A_THING, savedPack } from './pack-shape.ts';
import { spellPanel } from './spell-panel.ts';
import { number, plural } from './wording.ts';

const MOST_LINES = 100;

const SAMPLE: Belongings = {
  strength: 12,
  size: 'ordinary',
  backpack: true,
  inTown: true,
  casterLevel: 1,
  items: [
    ware('Sword'),
    ware('Mail'),
    ware('Ration', 3),
    ware('Gold pieces', 250),
    ware('Dagger'),
    ware('Arrow', 4),
  ].reduce<rules.Item[]>(rules.stow, []),
};

const PLACE_NAMES: Record<rules.Place, string> = {
  pack: 'packed',
  quick: 'quick',
  hand: 'in hand',
  worn: 'worn',
  apprentice: 'apprentice',
};

function summary(pack: Belongings) {
  const load = rules.load(pack)?.name;
  const used = rules.slotsUsed(pack.items);
  if (!pack.backpack) {
    return load ? verdict('Just what you hold') : verdict('Too much', 'You have only two hands.');
  }
  return verdict(`${number(used)} of ${plural(rules.capacity(pack), 'slot')}`, loadText(pack));
}

function itemLine(item: rules.Item, index: number, items: rules.Item[]) {
  const { name, count, place, spell } = item;
  const slots = rules.bulk(item);
  const pooled = rules.trinkets([item]);
  const small = pooled === 0 && count > 0 ? 'ten to a trinket' : plural(pooled, 'trinket');
  const room = !rules.counts(item) ? 'no slot' : slots > 0 ? plural(slots, 'slot') : small;
  const [, title = name, object] = (spell && /^(.+?) \((.*)\)$/.exec(name)) ?? [];
  const places = rules.placesFor(items, item).map((to) => [to, PLACE_NAMES[to]] as const);
  const amount = spell
    ? !spell.inert && action({ name: `cast:${index}`, label: 'Cast', description: `Cast ${name}` })
    : field({
        name: `count:${index}`,
        label: '',
        description: `How many: ${name}`,
        value: count,
        max: MOST_OF_A_THING,
      });
  return html`<div class="line" data-name="${name}">
    <p>
      ${title}
      <span class="note">${object && `${object}, `}${spell?.inert && 'spent, '}${room}</span>
    </p>
    ${amount}
    ${field({ name: `place:${index}`, label: '', description: `Where: ${name}`, value: place, options: places })}
    ${action({ name: `drop:${index}`, label: '×', description: `Drop ${name}` })}
  </div>`;
}

defineTool('pack', (tool) => {
  const saved = savedPack(tool);

  function current(): Belongings {
    const hero = heroNow(tool);
    return saved.get() ?? (hero ? firstBelongings(hero) : structuredClone(SAMPLE));
  }

  function change(name: string, edit: (pack: Belongings, key: string) => unknown) {
    tool.on(name, (key) => {
      const pack = current();
      const line = edit(pack, key);
      saved.set({ ...pack, items: rules.settle(pack.items) });
      return line;
    });
  }

  function stow(pack: Belongings, item: rules.Item, from: string) {
    pack.items = rules.stow(pack.items, item);
    if (pack.items.length > MOST_LINES || pack.items.some(({ count }) => count > MOST_OF_A_THING)) {
      tool.reject(from, 'The list is full. Drop something first.');
    }
  }

  change('strength', (pack) => (pack.strength = tool.number('strength')));
  change('size', (pack) => void (pack.size = tool.choice('size', rules.SIZES)));
  change('backpack', (pack) => (pack.backpack = tool.ticked('backpack')));
  change('count', (pack, key) => (entry(pack.items, +key).count = tool.number(`count:${key}`)));
  change('place', (pack, key) => {
    entry(pack.items, +key).place = tool.choice(`place:${key}`, rules.PLACES);
  });

  tool.on('drop', (key) => {
    const pack = current();
    const items = rules.settle(pack.items.toSpliced(+key, 1));
    saved.replace({ ...pack, items }, `Dropped: ${entry(pack.items, +key).name}.`);
  });

  change('buy', (pack) =>
    stow(pack, ware(tool.choice('ware', Object.keys(WARES) as Ware[])), 'ware'),
  );

  change('add', (pack) => {
    const [name, kind] = [tool.text('thing'), tool.choice('kind', rules.KINDS)];
    stow(pack, { name, kind, count: 1, place: 'pack' }, 'thing');
    tool.fill({ thing: '' });
  });

  change('cast', (pack, key) => {
    const spent = cast(entry(pack.items, +key));
    if (!spent?.spell) return undefined;
    pack.items[+key] = spent;
    pack.castToday = [...(pack.castToday ?? []), spent.spell.level];
    return `Cast ${spent.name}`;
  });

  change('inherit', (pack) => {
    const hero = heroNow(tool);
    if (hero)
      Object.assign(pack, {
        owner: hero.id,
        strength: hero.pack.strength,
        casterLevel: hero.level,
      });
  });

  tool.on('adopt', () => {
    const hero = heroNow(tool);
    if (hero) saved.replace(firstBelongings(hero), `The pack is now ${hero.name}’s.`);
  });

  tool.draw(() => {
    const [pack, hero] = [current(), heroNow(tool)];
    const loose = rules.trinkets(pack.items) % 10;
    const theirs = hero?.id === pack.owner;
    return [
      hero && theirs && html`<p class="rubric centred">${hero.name}</p>`,
      hero &&
        !theirs &&
        fields(
          action({ name: 'adopt', label: `Pack for ${hero.name} instead` }),
          action({ name: 'inherit', label: `Give this pack to ${hero.name}` }),
        ),
      summary(pack),
      slotGrid(pack),
      html`<p class="note centred">${plural(loose, 'trinket')} towards the next slot’s ten.</p>`,
      html`<div class="card list">${pack.items.map(itemLine)}</div>`,
    ];
  });

  spellPanel(tool, { current, change, stow });

  tool.draw(() => {
    const { strength, size, backpack } = current();
    return fields(
      field({ name: 'strength', label: 'Strength', value: strength, min: 1, max: 30 }),
      field({ name: 'size', label: 'Build', value: size, options: rules.SIZES }),
      field({ name: 'backpack', label: 'Backpack', value: backpack }),
    );
  }, 'bearer');
});
