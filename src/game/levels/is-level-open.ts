import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { levelIdOf, withoutPlainIds } from '#kit/levels/ids.ts';
import { CLEARED, levelKey, reachesLevels, type Stars } from '#runs/ranking/stars.ts';
import type { RunTerms } from '#runs/record/record.ts';

/** A later level opens those before it, and a cleared one the next, however the list has changed. */
export function isLevelOpen(
  terms: RunTerms,
  levels: readonly ChoosableLevel[],
  level: number,
  stars: Readonly<Record<string, Stars>>,
  reached: readonly string[] = Object.keys(stars),
): boolean {
  const opens = ({ id, number }: ChoosableLevel): boolean =>
    number >= level
      ? reached.includes(levelKey(terms, id))
      : number === level - 1 && Boolean((stars[levelKey(terms, id)] ?? 0) & CLEARED);
  return level === levels[0]?.number || levels.some(opens);
}

/** The first level again once all are cleared, and on a link's seed, which is the same for everyone. */
export function firstUncleared(
  terms: RunTerms,
  levels: readonly ChoosableLevel[],
  stars: Readonly<Record<string, Stars>>,
  reached: readonly string[] = Object.keys(stars),
): number {
  const list = withoutPlainIds(levels);
  // A visitor keeps no stars, so only the level after it tells that one was cleared.
  const isCleared = ({ id, number }: ChoosableLevel): boolean =>
    Boolean((stars[levelKey(terms, id)] ?? 0) & CLEARED) ||
    reached.includes(levelKey(terms, levelIdOf(list, number + 1)));
  return (reachesLevels(terms) && levels.find((level) => !isCleared(level))?.number) || 1;
}
