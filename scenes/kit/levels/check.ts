import { isSection } from '../tuning/file';
import { listOf, withList } from './list';
import { levelProblems, readGrids } from './read-grid';
import type { LevelProblem, Levels, LevelSpec } from './spec';
import { readWords } from './words';

const MOST_MESSAGES = 5;

export type CheckedLevels =
  | { readonly ok: true; readonly levels: Levels }
  | { readonly ok: false; readonly problems: readonly LevelProblem[] };

interface Reading {
  readonly levels: Levels;
  readonly problems: readonly LevelProblem[];
}

/** Levels of the right shape, as an editor holds them. They count only if there is no problem. */
export function readShape(spec: LevelSpec, json: unknown): Reading {
  if (spec.kind === 'grid' || spec.kind === 'goals') return readGrids(spec, json);
  if (spec.kind === 'deck' && Array.isArray(json)) return readShape(spec, { levels: json });
  if (!isSection(json) || !('levels' in json)) {
    return spec.kind === 'deck' ? spec.read(json) : readWords(json);
  }
  const { levels, version: _version, ...rest } = json;
  const own = Object.keys(rest).length > 0 ? readShape(spec, rest) : undefined;
  const list = readGrids(spec, levels);
  return {
    levels: withList(spec, own?.levels ?? spec.released, list.levels),
    problems: [...(own?.problems ?? []), ...list.problems],
  };
}

/**
 * The one check of levels from a file, a link, storage or the editor. What passes is safe to play,
 * once `fitFaults` has checked any values and goals against the game.
 */
export function checkLevels(spec: LevelSpec, json: unknown): CheckedLevels {
  const { levels, problems: malformed } = readShape(spec, json);
  if (malformed.length > 0) return { ok: false, problems: malformed };
  const problems = listOf(levels).flatMap((level, index) =>
    levelProblems(spec, level).map((problem) => ({ ...problem, index })),
  );
  return problems.length > 0 ? { ok: false, problems } : { ok: true, levels };
}

/** Such as "level 2, row 4, column 7: This dot cannot be reached.", counted from 1. */
export function describeProblem({ message, index, cells: [cell] = [] }: LevelProblem): string {
  const place = [
    ...(index === undefined ? [] : [`level ${index + 1}`]),
    ...(cell ? [`row ${cell.y + 1}`, `column ${cell.x + 1}`] : []),
  ];
  return place.length > 0 ? `${place.join(', ')}: ${message}` : message;
}

/** Checked levels. Throws a line for each of the first few problems, after `source` if given. */
export function readLevels(spec: LevelSpec, json: unknown, source?: string): Levels {
  const checked = checkLevels(spec, json);
  if (checked.ok) return checked.levels;
  const lines = checked.problems.slice(0, MOST_MESSAGES).map(describeProblem);
  throw new Error(lines.map((line) => (source ? `${source}: ${line}` : line)).join('\n'));
}

/** For checked levels, whose parts always come in one order. */
export function sameLevels(one: Levels | undefined, other: Levels | undefined): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** What a recording or a link stores: nothing for the released levels, so that it stays short. */
export function levelsToCarry(spec: LevelSpec, levels: Levels): Levels | undefined {
  return sameLevels(levels, spec.released) ? undefined : levels;
}
