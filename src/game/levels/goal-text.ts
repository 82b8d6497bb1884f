import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { partsOfGoal, starGoalsOf, type Feats, type Goal } from '#kit/levels/goal.ts';
import { clockText, TICKS_PER_SECOND } from '#kit/run/time.ts';
import { formatNumber } from '#lib/format-number.ts';
import { CLEARED, STARS, type Stars } from '#runs/ranking/stars.ts';

/** What is asked of a level, as a player reads it. */
export function goalText(goal: Goal | undefined, feats?: Feats): string {
  if (!goal) return 'Win the game';
  const [count, asked] = partsOfGoal(goal);
  const feat = feats?.[count];
  const target = feat?.roundUp?.(asked) ?? asked;
  const [number, time] = [formatNumber(target), clockText(target * TICKS_PER_SECOND)];
  if (count === 'score') return `Score ${number}`;
  if (count === 'seconds') return `Last ${time}`;
  if (count === 'within') return `Within ${time}`;
  if (count === 'livesLost') {
    return ['Lose no life', 'Lose one life at most'][target] ?? `Lose ${number} lives at most`;
  }
  return (target === 1 && feat?.one) || (feat?.many?.replace('#', number) ?? `${count}: ${number}`);
}

export type Starred = Pick<ChoosableLevel, 'goal' | 'stars' | 'par'>;

export interface StarLine {
  readonly text: string;
  /** More than one, if they ask for the same. */
  readonly stars: Stars;
}

/** A level's three stars in words, those on the way to its goal first. */
export function starLines({ goal, stars, par }: Starred, feats?: Feats): StarLine[] {
  if (par !== undefined) return STARS.map(({ bit, text }) => ({ stars: bit, text: text(par) }));
  if (!goal) return [{ stars: 7, text: goalText(goal) }];
  const [count, target] = partsOfGoal(goal);
  const isOnTheWay = (star: Goal): number => Number((star[count] ?? target) < target);
  const asked = [goal, ...starGoalsOf(goal, stars)]
    .map((star, place) => ({ star, bit: CLEARED << place }))
    .sort((one, other) => isOnTheWay(other.star) - isOnTheWay(one.star));
  const lines = new Map<string, Stars>();
  for (const { star, bit } of asked) {
    const text = goalText(star, feats);
    lines.set(text, (lines.get(text) ?? 0) | bit);
  }
  return Array.from(lines, ([text, bits]) => ({ text, stars: bits }));
}
