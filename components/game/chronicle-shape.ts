import { is, type Tool } from 'rollfold/kit';
import type { Matter, Report, Settlement } from '../../src/game/chronicle.ts';
import { type Draw, eventAt } from '../../src/game/events.ts';
import { capital, number, plural, signed } from './wording.ts';

/** One event, as it is remembered. */
export interface Annal {
  day: number;
  place: string;
  total: number;
  /** What the dice made of it. */
  detail: string;
}

export interface Chronicle {
  day: number;
  /** The first is home. */
  places: Settlement[];
  annals: Annal[];
}

const isTotal = is.integer(1, 100);
const isDraw = (value: unknown): value is Draw =>
  is.record<Draw>({ total: isTotal, further: is.list(isDraw) })(value);

const isSettlement = is.record<Settlement>({
  name: is.text,
  population: is.integer(1),
  stores: is.integer(),
  temple: is.flag,
  moods: is.list(is.record({ change: is.integer(-2, 2), until: is.integer() })),
  matters: is.list(
    is.record<Matter>({
      total: isTotal,
      until: is.optional(is.integer()),
      people: is.optional(is.integer()),
      gold: is.optional(is.integer(-100, 0)),
      plot: is.optional(is.list(isDraw)),
    }),
  ),
});

export const isChronicle = is.record<Chronicle>({
  day: is.integer(),
  places: (value): value is Settlement[] => is.list(isSettlement)(value) && value.length > 0,
  annals: is.list(
    is.record({ day: is.integer(), place: is.text, total: isTotal, detail: is.text }),
  ),
});

/** An event's row, which opens with its name. */
export function eventWords(total: number, tool: Tool): { name: string; text: string } {
  const [name = '', ...rest] = tool.row('events', total).join().split('. ');
  return { name, text: rest.join('. ') };
}

export const people = (count: number): string => plural(count, 'person', 'people');

export function detail(report: Report, tool: Tool): string {
  const { cause, spoiled, morale, gold, count, level, tables = [] } = report;
  if (spoiled) return `Spoiled by ${cause}: it comes to nothing.`;
  const event = eventAt(report.total);
  const counted = (noun: string) => plural(count ?? 0, noun);
  const parts = [
    cause && `the work of ${cause}`,
    event === 'collapse' && `${counted('room')} down`,
    event === 'betrayal' && `it strikes in ${counted('day')}`,
    event === 'opinion' && counted('faction'),
    event === 'talent' && (level ? 'a whole level' : 'in a trade'),
    event === 'vice' && tables.length === 0 && 'drink',
    report.people !== undefined && `${people(report.people)}${event === 'collapse' ? ' hurt' : ''}`,
    gold !== undefined && `stores ${gold > 0 ? 'up' : 'down'} ${number(Math.abs(gold))} gp`,
    morale && `morale ${signed(morale)}`,
    ...new Set(tables.map((table) => `“${capital(tool.roll(table).join().replace(/\.$/, ''))}”`)),
  ].filter(Boolean);
  return parts.length > 0 ? `${capital(parts.join('; '))}.` : '';
}
