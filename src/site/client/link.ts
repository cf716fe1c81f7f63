import { createRandom } from '../../engine/random.ts';
import { type Cast, MOST_DRAWS } from '../../engine/cast.ts';

/**
 * A link has the lowest version that can say it. In 2, the nested rolls of a draw without repeats
 * don't repeat either. 3 adds the reader's choice of dice.
 */
const VERSION = 3;

/** Catches a link that was cut short or mistyped, which would replay some other roll. */
const checksum = (fields: URLSearchParams) =>
  createRandom(String(fields))
    .die(36 ** 4)
    .toString(36);

/** The URL fragment that replays a cast. `stamp` is its table's. */
export function writeLink({ nestedRepeats, ...cast }: Cast, stamp: string): string {
  const roll = cast.dice ? 3 : cast.drawn && !nestedRepeats ? 2 : 1;
  const fields = new URLSearchParams();
  for (const [name, value] of Object.entries({ roll, ...cast, stamp })) {
    if (value !== undefined) fields.set(name, Array.isArray(value) ? value.join('_') : `${value}`);
  }
  return `#${fields}&check=${checksum(fields)}`;
}

export function readLink(fragment: string): { cast: Cast; stamp: string } | 'damaged' | 'newer' {
  const fields = new URLSearchParams(fragment.slice(1));
  const check = fields.get('check');
  fields.delete('check');
  if (Number(fields.get('roll')) > VERSION) return 'newer';

  let sound = check === checksum(fields);
  const text = (name: string, shape: RegExp) => {
    const found = fields.get(name) ?? undefined;
    if (found !== undefined && !shape.test(found)) sound = false;
    return found;
  };
  const whole = (name: string) => {
    const found = text(name, /^-?\d{1,15}$/);
    return found === undefined ? undefined : Number(found);
  };
  const list = (name: string, shape: RegExp) => text(name, shape)?.split('_').filter(Boolean);

  const [table, seed, stamp] = ['table', 'seed', 'stamp'].map((name) => text(name, /./));
  const take = text('take', /^(row|columns|\d+)$/);
  const details: Partial<Cast> = {
    dice: text('dice', /./),
    value: whole('value'),
    modifier: whole('modifier'),
    take: take === undefined || take === 'row' || take === 'columns' ? take : Number(take),
    times: whole('times'),
    drawn: list('drawn', /^[\d_]*$/)?.map(Number),
    rerolls: list('rerolls', /^[\d._]*$/),
  };
  if (details.drawn && fields.get('roll') === '1') details.nestedRepeats = true;
  const { times = 1 } = details;
  if (!sound || !table || !seed || !stamp || times < 1 || times > MOST_DRAWS) return 'damaged';
  return { cast: { table, seed, ...details }, stamp };
}
