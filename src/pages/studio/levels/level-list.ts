import { levelIdOf, withIds, withoutPlainIds } from '#kit/levels/ids.ts';
import { randomToken } from '#lib/random-token.ts';
import { MAX_LEVEL_NAME, type Level } from '#kit/levels/spec.ts';

/** The list with `added` in place of `count` levels at `index`. One that replaces a level keeps its id. */
export function spliced(
  levels: readonly Level[],
  index: number,
  count: number,
  ...added: Level[]
): Level[] {
  const named = withIds(levels);
  const id = count > 0 ? named[index]?.id : randomToken(6);
  const own = added.map((level) => ({ ...level, id }));
  return withoutPlainIds(named.toSpliced(index, count, ...own));
}

export function moved(levels: readonly Level[], from: number, to: number): Level[] {
  const named = withIds(levels);
  return withoutPlainIds(named.toSpliced(from, 1).toSpliced(to, 0, named[from] as Level));
}

/** `wanted`, or with a number after it if another level has that name. */
export function freeName(levels: readonly Level[], wanted: string): string {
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

/** Its parts keep the order of a checked level, so that equal levels compare as equal. */
export function withToggles({ name, rows }: Level, toggles: readonly string[]): Level {
  return { name, ...(toggles.length > 0 && { toggles }), rows };
}

export const idsOf = (levels: readonly Level[]): string[] =>
  levels.map((_, index) => levelIdOf(levels, index + 1));

/** Equal for two levels that look and play alike. */
const layoutOf = ({ toggles = [], rows }: Level): string => [...toggles, ...rows].join('\n');

/** The ids of the levels that `others` lacks, or has otherwise. */
export function idsThatDiffer(levels: readonly Level[], others: readonly Level[]): string[] {
  const known = new Map(withIds(others).map((level) => [level.id, level]));
  return idsOf(levels).filter((id, index) => {
    const [level, other] = [levels[index] as Level, known.get(id)];
    if (!other || other.name !== level.name) return true;
    return layoutOf(other) !== layoutOf(level);
  });
}

/** The ids of the levels that were edited or added, or else of those that moved furthest. */
export function changedIds(before: readonly Level[], after: readonly Level[]): string[] {
  const edited = idsThatDiffer(after, before);
  if (edited.length > 0) return edited;
  const [were, are] = [idsOf(before), idsOf(after)];
  const gap = were.findIndex((id) => !are.includes(id));
  if (gap >= 0) return are.slice(0, gap + 1).slice(-1);
  const distances = are.map((id, index) => Math.abs(index - were.indexOf(id)));
  return are.filter((_, index) => distances[index] === Math.max(1, ...distances));
}

/** Only the levels that the designer has added or changed. */
export function withoutStock(levels: readonly Level[], stock: readonly Level[]): Level[] {
  const own = idsThatDiffer(levels, stock);
  return withoutPlainIds(withIds(levels).filter(({ id = '' }) => own.includes(id)));
}
