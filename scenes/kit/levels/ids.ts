// Stars and bests are stored under a level's id, so that they follow it when the list changes.
// A level that names no id has its number as one, as every level of the first two releases does.
import { listOf } from './list';
import type { AnyLevel, Levels } from './spec';

/** The id of a run's level. Without `levels`, the run is on the released ones. */
export function levelIdOf(levels: Levels | undefined, number: number): string {
  const list = listOf(levels);
  const id = list[(number - 1) % list.length]?.id;
  if (!id) return String(number);
  return number > list.length ? `${id}-${number}` : id;
}

/** Each level names its id, and so can be moved. */
export const withIds = <Kind extends AnyLevel>(levels: readonly Kind[]): Kind[] =>
  levels.map(({ id, ...level }, index) => ({ id: id ?? String(index + 1), ...level }) as Kind);

/** Leaves out each id that is the level's number, so that equal lists compare as equal. */
export const withoutPlainIds = <Kind extends AnyLevel>(levels: readonly Kind[]): Kind[] =>
  levels.map(
    ({ id, ...level }, index) =>
      (id && id !== String(index + 1) ? { id, ...level } : level) as Kind,
  );
