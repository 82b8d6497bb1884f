import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { levelKey, type Stars } from '#runs/ranking/stars.ts';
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
      : number === level - 1 && Boolean(stars[levelKey(terms, id)]);
  return level === levels[0]?.number || levels.some(opens);
}
