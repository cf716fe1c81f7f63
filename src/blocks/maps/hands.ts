import type { Manner } from '../../model/look.ts';
import { ACCENT, ACCENT_2, GOLD, INK, LEAF, PAPER, tint, BRIGHT, WATER } from '../drawing/inks.ts';

/** How a manner draws maps. */
export interface Hand {
  line: string;
  /** How far a line strays, in fortieths of a square. */
  shake: number;
  floor: string;
  grid: string;
  /** What a wall casts on the floor. */
  shadow?: string;
  water: string;
  ripple: string;
  door: string;
  /** Numbers, and what only the referee sees. */
  mark: string;
  /** The ground of a place on a point map, and of a decision in a flowchart. */
  spot: string;
  /** Its type's size beside a typewriter's, at which both take about the same room. */
  typeScale: number;
  /** The rounding of a box. */
  corner: number;
  /** The dashes of a way between places. */
  trail?: string;
}

export const HANDS: Record<Manner, Hand> = {
  woodcut: {
    line: INK,
    shake: 0.9,
    floor: PAPER,
    grid: tint(INK, 45),
    shadow: tint(INK, 13),
    water: tint(INK, 12),
    ripple: INK,
    door: PAPER,
    mark: ACCENT,
    spot: tint(ACCENT, 12),
    typeScale: 1.2,
    corner: 0,
    trail: '5 4',
  },
  blueprint: {
    line: ACCENT,
    shake: 0,
    floor: PAPER,
    grid: tint(ACCENT, 50),
    water: tint(ACCENT, 24),
    ripple: ACCENT,
    door: PAPER,
    mark: INK,
    spot: tint(ACCENT, 16),
    typeScale: 1.2,
    corner: 2,
  },
  gilt: {
    line: INK,
    shake: 0.4,
    floor: PAPER,
    grid: tint(GOLD, 75),
    shadow: tint(GOLD, 24),
    water: tint(ACCENT, 38),
    ripple: PAPER,
    door: ACCENT_2,
    mark: ACCENT_2,
    spot: tint(GOLD, 40),
    typeScale: 1.2,
    corner: 3,
    trail: '0.1 5',
  },
  screen: {
    line: INK,
    shake: 0,
    floor: PAPER,
    grid: tint(INK, 28),
    water: tint(INK, 13),
    ripple: INK,
    door: BRIGHT,
    mark: ACCENT,
    spot: tint(BRIGHT, 22),
    typeScale: 0.97,
    corner: 0,
  },
  photocopy: {
    line: INK,
    shake: 1.8,
    floor: PAPER,
    grid: tint(INK, 60),
    water: BRIGHT,
    ripple: INK,
    door: BRIGHT,
    mark: ACCENT,
    spot: tint(BRIGHT, 45),
    typeScale: 1,
    corner: 0,
    trail: '9 5',
  },
  paint: {
    line: INK,
    shake: 1.1,
    floor: tint(GOLD, 16),
    grid: tint(GOLD, 60),
    shadow: tint(GOLD, 36),
    water: tint(WATER, 50),
    ripple: PAPER,
    door: tint(ACCENT_2, 75),
    mark: ACCENT_2,
    spot: tint(LEAF, 42),
    typeScale: 1.05,
    corner: 10,
    trail: '0.1 5.5',
  },
};
