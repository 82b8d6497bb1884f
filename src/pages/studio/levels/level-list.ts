import { withIds, withoutPlainIds } from '#kit/levels/ids.ts';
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
