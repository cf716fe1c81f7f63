import type { Random } from '../engine/index.ts';
import { times } from './rolls.ts';

/** Each event, with the highest d100 roll that gives it. */
export const EVENTS = {
  fellowship: 3, festival: 6, collapse: 9, fervour: 12, talent: 15, bounty: 18, rarity: 21,
  treasure: 24, inspiration: 27, masterwork: 30, map: 33, courage: 36, health: 39, spirit: 42,
  miracle: 45, tension: 48, grief: 51, splinter: 54, absence: 57, blight: 60, malice: 63,
  bungling: 66, vice: 69, betrayal: 72, crime: 75, shortfall: 78, road: 80, heresy: 83,
  hearsay: 86, fame: 89, opinion: 92, twice: 99, thrice: 100,
}; // prettier-ignore

export type Event = keyof typeof EVENTS;

export const eventAt = (total: number): Event =>
  (Object.keys(EVENTS) as Event[]).find((event) => total <= EVENTS[event]) ?? 'thrice';

export const isGood = (total: number): boolean =>
  total <= EVENTS.miracle && eventAt(total) !== 'collapse';

const FURTHER: Partial<Record<Event, number>> = { betrayal: 2, crime: 1, twice: 2, thrice: 3 };

/** A roll on the table, with those that it calls for. */
export interface Draw {
  total: number;
  further: Draw[];
}

export function drawEvent(random: Random): Draw {
  const total = random.die(100);
  return { total, further: times(FURTHER[eventAt(total)] ?? 0, () => drawEvent(random)) };
}

/** What an event comes to on the day. */
export interface Effect {
  morale?: number;
  /** Gold pieces gained by the stores, or lost. */
  gold?: number;
  /** The people involved. */
  people?: number;
  /** Rooms fallen, factions turned, or days until a plot ripens. */
  count?: number;
  /** A settler's talent is a whole level. */
  level?: boolean;
  /** The ids of further tables to roll on. */
  tables?: string[];
  /** Days that it lasts, today included; Infinity until somebody sees to it. */
  lasts?: number;
}

export interface Circumstances {
  population: number;
  stores: number;
  /** Whether it has a place of worship or culture. */
  temple: boolean;
  /** The factions about which it could have an opinion. */
  factions: number;
}

export function effectOf(event: Event, place: Circumstances, random: Random): Effect {
  const d = (sides: number) => random.die(sides);
  const some = () => Math.max(1, Math.round((place.population * (d(10) + d(10))) / 100));
  const effects: Partial<Record<Event, () => Effect>> = {
    fellowship: () => ({ morale: 1 }),
    festival: () => ({ morale: 2 }),
    collapse: () => ({ morale: -1, count: d(6), people: d(2) === 1 ? some() : 0 }),
    fervour: () => ({ morale: place.temple ? 2 : 1 }),
    talent: () => ({ level: d(10) === 1 }),
    bounty: () => ({ lasts: Infinity }),
    rarity: () => ({ gold: d(100) }),
    treasure: () => ({ morale: 1, gold: d(4) * d(100) }),
    inspiration: () => ({ morale: 1, gold: d(100) }),
    courage: () => ({ people: Math.min(place.population, d(10)) }),
    health: () => ({ lasts: 7 }),
    spirit: () => ({ people: some() }),
    miracle: () => ({ tables: ['blessings'], lasts: 7 }),
    tension: () => ({ morale: -1 }),
    grief: () => ({ morale: -2 }),
    splinter: () => ({ people: some(), lasts: Infinity }),
    absence: () => ({ lasts: 7 }),
    blight: () => ({ lasts: Infinity }),
    malice: () => ({ tables: [d(2) === 1 ? 'curses' : 'poisons'] }),
    bungling: () => ({ people: some() }),
    vice: () => ({ people: some(), tables: d(2) === 1 ? [] : ['drugs'] }),
    betrayal: () => ({ count: d(6) }),
    shortfall: () => ({ gold: 0 - Math.min(place.stores, d(100)), lasts: Infinity }),
    road: () => ({ lasts: Infinity }),
    heresy: () => ({ people: some(), lasts: Infinity }),
    hearsay: () => ({ tables: times(d(4), () => 'rumours') }),
    opinion: () => ({ count: d(Math.max(1, place.factions)) }),
  };
  return effects[event]?.() ?? {};
}
