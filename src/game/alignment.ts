import { percent } from './money.ts';

export const ALIGNMENTS = ['Lawful', 'Neutral', 'Chaotic'] as const;
export type Alignment = (typeof ALIGNMENTS)[number];

const TERMS = {
  Lawful: { poison: false, oil: false, tithe: 0, refusable: false },
  Neutral: { poison: false, oil: true, tithe: 10, refusable: false },
  Chaotic: { poison: true, oil: true, tithe: 50, refusable: true },
};

export interface Bargain {
  poison: boolean;
  oil: boolean;
  /** The percentage of the haul that the Lawful church asks for healing, and what that comes to. */
  tithe: number;
  healing: number;
  refusable: boolean;
  /** What a cleric of this side can do. */
  clerics: 'heal' | 'none' | 'reversed';
}

export const bargain = (side: Alignment, haul: number): Bargain => ({
  ...TERMS[side],
  healing: percent(haul, TERMS[side].tithe),
  clerics: ({ Lawful: 'heal', Neutral: 'none', Chaotic: 'reversed' } as const)[side],
});
