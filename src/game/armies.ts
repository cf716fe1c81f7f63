/** `one` in so many fight, at the least and at the most. */
export const PEOPLES = {
  hunters: { one: [2, 2], largest: 300, hitDie: 8, settled: false },
  herders: { one: [2, 2], largest: 300_000, hitDie: 8, settled: false },
  farmers: { one: [5, 4], largest: Infinity, hitDie: 6, settled: true },
  townsfolk: { one: [100, 100], largest: Infinity, hitDie: 4, settled: true },
} as const;

export type People = keyof typeof PEOPLES;

export interface Host {
  least: number;
  most: number;
  /** Those who would fight, but whom so large a host could not feed. */
  turnedAway: number;
  hitDie: number;
  troops: 'warriors' | 'militia' | 'men-at-arms';
}

/** The host that a people can raise. Only the settled can pay a standing army. */
export function muster(people: People, population: number, standing = false): Host {
  const { one, largest, hitDie, settled } = PEOPLES[people];
  const [least, most] = [Math.floor(population / one[0]), Math.floor(population / one[1])];
  const paid = settled && standing;
  return {
    least: Math.min(least, largest),
    most: Math.min(most, largest),
    turnedAway: Math.max(0, most - largest),
    hitDie: paid ? 8 : hitDie,
    troops: paid ? 'men-at-arms' : settled ? 'militia' : 'warriors',
  };
}
