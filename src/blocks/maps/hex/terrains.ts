export interface Terrain {
  id: string;
  /** Other English names for it. */
  also: string[];
  /** Mixed with the paper. The mark alone tells terrains apart, so they read in grey. */
  colour: string;
  /** Strokes within about 36 by 22 units, round the origin. */
  mark: string;
}

const tuft = (x: number, y: number) => `M${x} ${y}v-6m0 6l-3.5-4.5m3.5 4.5l3.5-4.5`;
const fir = (x: number, y: number) => `M${x} ${y}v-3.5h-5l3-4.5h-2l4-7 4 7h-2l3 4.5h-5`;
const wave = (x: number, y: number) => `M${x} ${y}q3-4 6 0t6 0 6 0 6 0`;
const hill = (x: number, y: number) => `M${x} ${y}q8-14 16 0`;
const dots = (...points: number[][]) => points.map(([x, y]) => `M${x} ${y}h.4`).join('');
const flake = (x: number, y: number) => `M${x} ${y - 5}v10m-4.3-7.5l8.6 5m0-5l-8.6 5`;
const palm = (x: number, y: number) =>
  `M${x} ${y}q2-6 0-12m0 0q-5-3-8 2m8-2q5-3 8 2m-8-2q-2-5-6-5m6 5q2-5 6-5`;
const house = (x: number, y: number, height: number) =>
  `M${x} ${y}v-${height}l5-5 5 5v${height}zm4 0v-4h2v4`;

export const TERRAINS: Terrain[] = [
  {
    id: 'plains',
    also: ['plain', 'grass', 'grassland', 'meadow', 'steppe'],
    colour: '#b5cc5c',
    mark: 'M-13 4l-1.5-4m4 4l1-4M-1-3l-1.5-4m4 4l1-4M9 6l-1.5-4m4 4l1-4',
  },
  {
    id: 'farmland',
    also: ['farm', 'farms', 'field', 'fields'],
    colour: '#dcb84a',
    mark: 'M-15-7h13m-13 4.5h13m-13 4.5h13m-13 4.5h13M3-7.5v14.5m4-14.5v14.5m4-14.5v14.5m4-14.5v14.5',
  },
  {
    id: 'forest',
    also: ['wood', 'woods', 'woodland', 'forests'],
    colour: '#3f8a45',
    mark: fir(-11, 9) + fir(0, 5) + fir(11, 9),
  },
  { id: 'jungle', also: ['rainforest'], colour: '#1f8a68', mark: palm(-8, 10) + palm(9, 8) },
  {
    id: 'hills',
    also: ['hill', 'downs', 'moor'],
    colour: '#b8964a',
    mark: hill(-17, 7) + hill(-7, -1) + hill(2, 8),
  },
  {
    id: 'mountains',
    also: ['mountain', 'peak', 'peaks'],
    colour: '#80705f',
    mark: 'M-17 9l12-20 12 20M2 1l5-8 10 16M-5-11l1 7-3 3 2 5M7-7l.5 5-1.5 2',
  },
  {
    id: 'marsh',
    also: ['swamp', 'bog', 'fen', 'marshes', 'wetland'],
    colour: '#5f9480',
    mark: `${tuft(-9, 6)}${tuft(1, -3)}${tuft(10, 7)}M-15 6h12M-5-3h12M4 7h12M-12 9h6`,
  },
  {
    id: 'water',
    also: ['sea', 'lake', 'ocean', 'river'],
    colour: '#3a86c8',
    mark: wave(-14, -6) + wave(-10, 1) + wave(-14, 8),
  },
  {
    id: 'coast',
    also: ['beach', 'shore', 'sands', 'mudflats', 'flats'],
    colour: '#d8c08a',
    mark: wave(-12, 7) + dots([-12, -1], [-6, -6], [-3, 0], [3, -5], [7, 0], [12, -5]),
  },
  {
    id: 'desert',
    also: ['dunes', 'sand'],
    colour: '#eeb040',
    mark: `M-16 3q9-1 14-9q3 7 10 8M-4 9q8 0 12-6q3 5 9 6${dots([-11, 8], [-14, -5], [9, -6])}`,
  },
  {
    id: 'badlands',
    also: ['waste', 'wastes', 'wasteland', 'barrens', 'canyon'],
    colour: '#b8603c',
    mark: 'M-17 8l3-5 1-10h9l1 10 3 5M3 8l2-4 1-5h7l1 5 3 4M-10-7v7M-7-3v6',
  },
  {
    id: 'snow',
    also: ['tundra', 'ice', 'glacier'],
    colour: '#b8d8ea',
    mark: flake(-11, 4) + flake(0, -4) + flake(11, 4),
  },
  {
    id: 'town',
    also: ['village', 'city', 'settlement', 'hamlet'],
    colour: '#c85a48',
    mark: house(-16, 9, 7) + house(-5, 7, 12) + house(6, 9, 7),
  },
  {
    id: 'ruins',
    also: ['ruin'],
    colour: '#8a8494',
    mark: 'M-15 9h30M-11 9v-17l3 2 2-2v17M-2 9v-8l2 2 3-3v9M7 9v-13h-3l1-4h6l2 4-1 2v11',
  },
];

const byName = new Map(
  TERRAINS.flatMap((terrain) =>
    [terrain.id, ...terrain.also].map((name) => [name, terrain] as const),
  ),
);

/** Reads `forest`, or `Wald (forest)`, which is drawn as forest and listed as Wald. */
export function readTerrain(written: string): { name: string; terrain: Terrain | undefined } {
  const [, name, like = ''] = /^(.+) \((\w+)\)$/.exec(written) ?? [];
  const terrain = byName.get(like.toLowerCase());
  return name && terrain
    ? { name, terrain }
    : { name: written, terrain: byName.get(written.toLowerCase()) };
}
