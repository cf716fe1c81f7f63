import type { Tool } from 'rollfold/kit';
import type { Report } from '../../src/game/chronicle.ts';
import { eventAt } from '../../src/game/events.ts';
import { capital, names, number, plural, signed } from './wording.ts';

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
  const involved = report.people === 0 ? 'nobody' : report.people && people(report.people);
  // An event calls on one table at most, though perhaps several times.
  const results = tables[0] ? names(tool, tables[0], tables.length) : [];
  const quoted = results.map((text) => `“${capital(text.replace(/\.$/, ''))}”`).join('; ');
  const parts = [
    cause && `the work of ${cause}`,
    event === 'collapse' && `${counted('room')} down`,
    event === 'betrayal' && `it strikes in ${counted('day')}`,
    event === 'opinion' && counted('faction'),
    event === 'talent' && (level ? 'a whole level' : 'in a trade'),
    event === 'vice' && tables.length === 0 && 'drink',
    involved && (event === 'collapse' ? `${involved} hurt` : involved),
    gold === 0 && 'the stores were empty already',
    gold && `stores ${gold > 0 ? 'up' : 'down'} ${number(Math.abs(gold))} gp`,
    morale && `morale ${signed(morale)}`,
    event === 'hearsay' ? `of ${tool.roll('town-names').join(' ')}: ${quoted}` : quoted,
  ].filter(Boolean);
  return parts.length > 0 ? `${capital(parts.join('; '))}.` : '';
}
