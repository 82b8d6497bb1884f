import { REWARDS } from './tuning';

const HIGHEST_LEVEL = 1_000_000;

/** The experience at which a level begins. */
export function xpAtLevel(level: number): number {
  const { firstXp, stepXp } = REWARDS.levels;
  const climbed = Math.max(0, Math.min(level, HIGHEST_LEVEL + 1) - 1);
  return climbed * firstXp + (stepXp * climbed * (climbed - 1)) / 2;
}

export function levelAtXp(xp: number): number {
  let [low, high] = [1, HIGHEST_LEVEL];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (xpAtLevel(middle) <= xp) low = middle;
    else high = middle - 1;
  }
  return low;
}
