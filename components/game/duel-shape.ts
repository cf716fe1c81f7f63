import { is, type Shape } from 'rollfold/kit';
import type { Combatant, Duel, Duellist, Exchange, Swing, Upshot } from '../../src/game/duel.ts';
import { isFigure, isTrial } from './trial-shape.ts';

export const BLOWS = ['killed', 'stunned', 'floored'] as const;

export interface Quarrel {
  /** The id of the hero who is in it. */
  owner?: number;
  /** A row of the table of monsters, or nothing for a rival. */
  monster: string;
  count: number;
  /** The figures that the reader has changed. The rest follow the hero and the monster. */
  you: Partial<Duellist>;
  foe: Partial<Duellist>;
  target: number;
  /** Absent until a blow is struck. */
  duel?: Duel;
  rounds: Exchange[][];
}

const who = is.integer(0, 8);
const face = is.integer(1, 20);
const fate = is.oneOf([...BLOWS, 'yielded']);

const FIGURES = {
  attack: isFigure,
  armour: isFigure,
  hide: isFigure,
  fortitude: isFigure,
  reflex: isFigure,
  attacks: is.integer(1, 4),
  ambidextrous: is.flag,
  blow: is.oneOf(BLOWS),
};

const isEdit = is.record<Record<string, unknown>>(
  Object.fromEntries(
    Object.entries<Shape<unknown>>(FIGURES).map(([key, shape]) => [key, is.optional(shape)]),
  ),
) as Shape<Partial<Duellist>>;

const isCombatant = is.record<Combatant>({
  ...FIGURES,
  threat: face,
  fumble: face,
  fatigued: is.flag,
  hampered: is.flag,
  exposed: is.flag,
  fate: is.optional(fate),
});

const isSwing = is.record<Swing>({ who, face, bonus: isFigure, total: isFigure, strikes: is.flag });
const isPair = (value: unknown): value is Exchange['swings'] =>
  is.list(isSwing)(value) && value.length === 2;

const UPSHOTS: Shape<unknown>[] = [
  is.record({ who, kind: is.oneOf(['down']), fate }),
  is.record({ who, kind: is.oneOf(['catastrophe']), face, reflex: is.optional(isTrial) }),
  is.record({ who, kind: is.oneOf(['save']), save: isTrial }),
  is.record({ who, kind: is.oneOf(['threat']), from: face }),
];
const isUpshot = (value: unknown): value is Upshot => UPSHOTS.some((shape) => shape(value));

const isSides = (value: unknown): value is Combatant[] =>
  is.list(isCombatant)(value) && value.length >= 2;

export const isQuarrel = is.record<Quarrel>({
  owner: is.optional(is.integer()),
  monster: is.text,
  count: is.integer(1, 8),
  you: isEdit,
  foe: isEdit,
  target: who,
  duel: is.optional(is.record({ round: is.integer(), combatants: isSides })),
  rounds: is.list(
    is.list(
      is.record<Exchange>({ swings: isPair, winner: is.optional(who), upshots: is.list(isUpshot) }),
    ),
  ),
});
