import { die, field, fields, html, type Tool } from 'rollfold/kit';
import { money } from '../../src/game/money.ts';
import * as rules from '../../src/game/taxes.ts';
import { capital, number, plural } from './wording.ts';

type Counted = rules.Charge['of'];

/** How each thing is asked for at the gate, and then how it is counted on the bill. */
const COUNTED: Record<Counted, [label: string, unit: string]> = {
  coin: ['', 'gp'],
  cp: ['', 'copper coins'],
  sp: ['', 'silver coins'],
  gp: ['', 'gold coins'],
  pp: ['', 'platinum coins'],
  cargo: ['Cargo, lb', 'lb'],
  valuableCargo: ['Valuables, lb', 'lb'],
  arrows: ['Arrows and bolts', ''],
  bowFeet: ['Feet of bow', 'ft of bow'],
  iron: ['Iron, lb', 'lb'],
  copper: ['Besides coins, lb', 'lb'],
  silver: ['Besides coins, lb', 'lb'],
  gold: ['Besides coins, lb', 'lb'],
  gems: ['Gems, in gp', 'gp'],
  finery: ['Finery, in gp', 'gp'],
  magicItems: ['Items noticed', ''],
  demonicValue: ['Demonic, in gp', ''],
  plainSymbols: ['Humble', 'humble'],
  preciousSymbols: ['Precious', 'precious'],
  healings: ['Healings cast', 'healed'],
  magicUsers: ['How many', ''],
  warriors: ['How many', ''],
  charmers: ['How many', ''],
  retinue: ['Hirelings', ''],
  strength10: ['With 10–12', 'fit'],
  strength13: ['With 13–15', 'strong'],
  strength16: ['With 16+', 'mighty'],
  bareFeet: ['Bare feet', 'bare'],
  shodFeet: ['Shod feet', 'shod'],
  bootedFeet: ['Booted feet', 'booted'],
  wheels: ['Wheels', ''],
  beardInches: ['Inches of beard', 'in'],
  animalHides: ['Beasts', 'common'],
  magicalHides: ['Magical', 'magical'],
  dragonHides: ['Dragons', 'dragon'],
};

const BY_VALUE: Counted[] = ['coin', 'gems', 'finery'];
const MEASURED: Counted[] = ['cargo', 'valuableCargo', 'iron', 'copper', 'silver', 'gold', 'beardInches']; // prettier-ignore

/** What a party must declare for one tax, other than the coins in its purse. */
export function declared(levy: rules.Levy): (keyof rules.Party)[] {
  const asked = rules.assess(levy, rules.EMPTY_PARTY).charges.map(({ of }) => of);
  if (levy.tax === rules.MAGIC_ITEMS) asked.push('demonicValue');
  return asked.filter((of): of is keyof rules.Party => COUNTED[of][0] !== '');
}

function alternative(levy: rules.Levy) {
  const { instead } = rules.taxOf(levy);
  if (instead === 'serve') return `Serve ${plural(levy.days ?? 0, 'day')} instead`;
  return instead && (instead === 'pledge' ? 'Leave them in pledge' : 'Give them up instead');
}

function charge({ of, count, each }: rules.Charge) {
  const unit = count === 1 ? COUNTED[of][1].replace('coins', 'coin') : COUNTED[of][1];
  const counted = `${number(count, 2)} ${unit}`.trim();
  if (BY_VALUE.includes(of)) return `${each}% of ${counted}`;
  if (each < 0) return `less ${money(-each)} each for ${counted}`;
  return `${counted} at ${Number.isInteger(each) ? money(each) : `${number(each, 2)} cp`}`;
}

function working({ levy, charges, instead, ransom = 0 }: rules.Assessment) {
  if (instead === 'serve') return `${plural(levy.days ?? 0, 'day')} of service from each`;
  if (instead) return instead === 'pledge' ? `Held until you bring ${money(ransom)}` : 'Seized';
  return charges
    .filter(({ count }) => count > 0)
    .map(charge)
    .join('; ');
}

/** One line of the bill: the tax as it is posted, what is declared, and what that comes to. */
export function billLine(
  line: rules.Assessment,
  party: rules.Party,
  declined: boolean,
  tool: Tool,
) {
  const { levy, due } = line;
  const [on, rate = ''] = tool.row('taxes', levy.tax);
  const sides = rules.taxOf(levy).die;
  const rolled = [
    levy.days && html` ${die(6, levy.days)}`,
    sides && html` ${die(sides, levy.rate)}`,
    levy.bows && html` ${die(6, levy.bows)}`,
  ];
  const label = alternative(levy);
  const asked = declared(levy).map((of) =>
    field({
      name: `declare:${of}`,
      label: COUNTED[of][0],
      description: `${on}: ${COUNTED[of][0]}`,
      value: party[of],
      fractions: MEASURED.includes(of),
    }),
  );
  const choice = label && field({ name: `decline:${levy.tax}`, label, value: declined });
  return html`<div class="card" data-name="tax:${levy.tax}">
    <p class="levy">${die(20, levy.tax)} <b>${on}</b> <b>${money(due)}</b></p>
    <p><small>${capital(rate)}</small>${rolled}</p>
    ${fields(asked, choice, html`<p class="note working">${working(line)}</p>`)}
  </div>`;
}

/** The dice that fix one tax, for a referee who has rolled them already. */
export function rateFields(levy: rules.Levy, tool: Tool) {
  const [on] = tool.row('taxes', levy.tax);
  const { die: sides, instead } = rules.taxOf(levy);
  const face = (key: 'rate' | 'days' | 'bows', label: string, min: number, max: number) =>
    field({
      name: `${key}:${levy.tax}`,
      label: `${on}: ${label}`,
      value: levy[key] ?? 0,
      min,
      max,
    });
  return fields(
    sides && face('rate', `the d${sides}`, 1, sides),
    instead === 'serve' && face('days', 'days', 1, 6),
    levy.tax === rules.ARROWS && face('bows', 'cp a foot of bow', 0, 6),
  );
}
