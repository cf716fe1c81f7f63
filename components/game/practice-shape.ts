import { is, type Tool } from 'rollfold/kit';
import { type Skill, TOP_LEVEL } from '../../src/game/practice.ts';

export const WAKING_HOURS = 112;
export const LIMITS = { intelligence: 30, budget: WAKING_HOURS, fee: 10_000 };

export interface Plan {
  owner?: number;
  intelligence: number;
  /** Hours to spare in a week. */
  budget: number;
  /** Gold pieces: a week's tuition, and all that has been paid. */
  fee: number;
  paid: number;
  week: number;
  /** A thief who has stopped working must practise like anyone else. */
  idle?: boolean;
  skills: Skill[];
}

export const isPlan = is.record<Plan>({
  owner: is.optional(is.integer()),
  intelligence: is.integer(1, LIMITS.intelligence),
  budget: is.integer(0, LIMITS.budget),
  fee: is.integer(0, LIMITS.fee),
  paid: is.integer(),
  week: is.integer(),
  idle: is.optional(is.flag),
  skills: is.list(
    is.record<Omit<Skill, 'kept'>>({
      name: is.text,
      level: is.integer(0, TOP_LEVEL),
      hours: is.integer(0, WAKING_HOURS),
    }),
  ),
});

export const savedPlan = (tool: Tool) =>
  tool.saved<Plan | undefined>('practice', is.optional(isPlan));
