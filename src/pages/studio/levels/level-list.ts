import { featsOf } from '#kit/levels/fit.ts';
import type { Feats, Goal } from '#kit/levels/goal.ts';
import { levelIdOf, withIds, withoutPlainIds } from '#kit/levels/ids.ts';
import { randomToken } from '#lib/random-token.ts';
import { MAX_LEVEL_NAME, playsInTurn, type AnyLevel } from '#kit/levels/spec.ts';
import { gameDataOf, type TuningTarget } from '../editor/draft';

/** The list with `added` in place of `count` levels at `index`. One that replaces a level keeps its id. */
export function spliced(
  levels: readonly AnyLevel[],
  index: number,
  count: number,
  ...added: AnyLevel[]
): AnyLevel[] {
  const named = withIds(levels);
  const id = count > 0 ? named[index]?.id : randomToken(6);
  const own = added.map((level) => ({ ...tidied(level), id }));
  return withoutPlainIds(named.toSpliced(index, count, ...own));
}

export function moved(levels: readonly AnyLevel[], from: number, to: number): AnyLevel[] {
  const named = withIds(levels);
  return withoutPlainIds(named.toSpliced(from, 1).toSpliced(to, 0, named[from] as AnyLevel));
}

/** `wanted`, or with a number after it if another level has that name. */
export function freeName(levels: readonly AnyLevel[], wanted: string): string {
  const stem = wanted
    .replace(/ \d+$/, '')
    .slice(0, MAX_LEVEL_NAME - 3)
    .trim();
  let name = wanted;
  for (let number = 2; levels.some((level) => level.name === name); number++) {
    name = `${stem} ${number}`;
  }
  return name;
}

/** Its parts in the order of a checked level, and none empty, so that equal levels compare as equal. */
export function tidied({ name, goal, stars, values, toggles, rows }: AnyLevel): AnyLevel {
  return {
    name,
    ...(goal && { goal }),
    ...(stars && { stars }),
    ...(values && Object.keys(values).length > 0 && { values }),
    ...(toggles && toggles.length > 0 && { toggles }),
    ...(rows && { rows }),
  };
}

const USUAL: Readonly<Record<string, number>> = {
  score: 100,
  seconds: 30,
  within: 60,
  livesLost: 0,
};

/** Where a goal starts when its count is chosen. */
export function usualGoal(count: string, feats: Feats | undefined): Goal {
  return { [count]: feats?.[count]?.usual ?? USUAL[count] ?? 10 };
}

/** One that can be played at once. A whole run's level needs no goal. */
export function newLevel(subject: TuningTarget, name: string): AnyLevel {
  const { levelSpec: spec, feats, mode } = subject;
  const [count = 'seconds'] = featsOf(gameDataOf(subject), mode);
  const rules = spec.starter ?? (playsInTurn(spec) ? {} : { goal: usualGoal(count, feats) });
  return tidied({ name, ...rules, rows: spec.kind === 'grid' ? spec.blank : undefined });
}

export const idsOf = (levels: readonly AnyLevel[]): string[] =>
  levels.map((_, index) => levelIdOf(levels, index + 1));

/** The ids of the levels that `others` lacks, or has otherwise. */
export function idsThatDiffer(levels: readonly AnyLevel[], others: readonly AnyLevel[]): string[] {
  const known = new Map(withIds(others).map((level) => [level.id, level]));
  return idsOf(levels).filter((id, index) => {
    const [level, other] = [levels[index] as AnyLevel, known.get(id)];
    return !other || JSON.stringify(tidied(other)) !== JSON.stringify(tidied(level));
  });
}

/** The ids of the levels that were edited or added, or else of those that moved furthest. */
export function changedIds(before: readonly AnyLevel[], after: readonly AnyLevel[]): string[] {
  const edited = idsThatDiffer(after, before);
  if (edited.length > 0) return edited;
  const [were, are] = [idsOf(before), idsOf(after)];
  const gap = were.findIndex((id) => !are.includes(id));
  if (gap >= 0) return are.slice(0, gap + 1).slice(-1);
  const distances = are.map((id, index) => Math.abs(index - were.indexOf(id)));
  return are.filter((_, index) => distances[index] === Math.max(1, ...distances));
}

/** Only the levels that the designer has added or changed. "Level 11" takes its new number. */
export function withoutStock(levels: readonly AnyLevel[], stock: readonly AnyLevel[]): AnyLevel[] {
  const own = idsThatDiffer(levels, stock);
  const kept = withIds(levels).filter(({ id = '' }) => own.includes(id));
  return withoutPlainIds(
    kept.map((level, index) => ({
      ...level,
      name: level.name.replace(/^Level \d+$/, `Level ${index + 1}`),
    })),
  );
}
