import { trialOf } from '../playtest/figure';
import type { PlayRun } from '../playtest/run-log';
import type { Aim } from './aim';
import type { Play } from './runner';

/** A survival time is measured up to this, unless the aim is a longer one. */
export const MOST_SECONDS = 180;

/** Has one bot play the real scene, for one measure. */
export function botPlay(
  play: PlayRun,
  { skill, measure, target = 0 }: Omit<Aim, 'target'> & Partial<Aim>,
): Play {
  return function* (tuning, seed, ceiling) {
    const seconds = Math.min(ceiling, Math.max(MOST_SECONDS, 1.5 * target));
    const stop = { time: { seconds }, score: { score: ceiling }, wins: {} }[measure];
    return trialOf(measure, yield* play(skill, tuning, seed, stop));
  };
}
