import type { FlappyTuning } from './tuning';

export const MEDALS = ['Bronze', 'Silver', 'Gold'] as const;
export type Medal = (typeof MEDALS)[number];

/** The medals that a score has won, lowest first. Classic has none. */
export function medalsFor(tuning: FlappyTuning, score: number): Medal[] {
  const goals = { Bronze: tuning.bronzeScore, Silver: tuning.silverScore, Gold: tuning.goldScore };
  return MEDALS.filter((medal) => goals[medal] > 0 && score >= goals[medal]);
}
