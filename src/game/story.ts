import type { Random } from '../engine/index.ts';

const FROM_ELSEWHEN = 9;
const EARLIER_STOP = 1;
const FINISHED = 10;
/** The origins that tell of its making. After any other it has had an owner, and is long finished. */
const MAKINGS = [2, 6];

export interface Story {
  /** A row of the table of origins. */
  origin: number;
  /** What an item from another time or world wants, if it thinks: a d4. */
  longing?: number;
  /** Rows of the table of arrivals, from the earliest stop to here. */
  stops: number[];
}

export function rollStory(random: Random): Story {
  const origin = random.die(10);
  const stops: number[] = [];
  // Rolled backwards from here, so the last stop still owed is the earliest.
  for (let owed = 1; owed > 0;) {
    const face = random.die(10);
    if (face === EARLIER_STOP) owed++;
    else if (face !== FINISHED || (owed === 1 && MAKINGS.includes(origin))) {
      stops.unshift(face);
      owed--;
    }
  }
  return { origin, stops, ...(origin === FROM_ELSEWHEN && { longing: random.die(4) }) };
}
