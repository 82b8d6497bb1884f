import { withoutPlainIds } from './ids';
import { showValue } from '../tuning/check';
import { isSection } from '../tuning/file';
import { cellsWith, problemAt } from './grid';
import { plainText } from './plain-text';
import { readRules } from './read-goal';
import { hasGrid, MAX_LEVEL_NAME, MAX_LEVELS, playsInTurn } from './spec';
import type { AnyLevel, GridSpec, Level, LevelProblem, LevelSpec } from './spec';

const PARTS = ['id', 'name', 'goal', 'stars', 'values'];

function rowProblem(spec: GridSpec, row: unknown, y: number): LevelProblem | undefined {
  const at = (x: number, message: string): LevelProblem => ({ message, cells: [{ x, y }] });
  if (typeof row !== 'string') return at(0, `The row is ${showValue(row)}, but it must be text.`);
  const marks = Array.from(row.slice(0, 2 * spec.columns));
  const x = marks.findIndex((mark) => !spec.tiles.some((tile) => tile.mark === mark));
  if (x >= 0) {
    const known = spec.tiles.map(({ mark, name }) => `"${mark}" ${name.toLowerCase()}`).join(', ');
    return at(x, `${showValue(marks[x])} is an unknown tile. The tiles are: ${known}.`);
  }
  if (row.length === spec.columns) return undefined;
  const message = `The row has ${row.length} cells, but it must have ${spec.columns}.`;
  return at(Math.min(row.length, spec.columns), message);
}

function readLevel(spec: LevelSpec, json: unknown, index: number): AnyLevel | LevelProblem {
  const refuse = (message: string): LevelProblem => ({ message });
  if (!isSection(json)) return refuse(`It is ${showValue(json)}, but it must be an object.`);
  const { id = index + 1, name = '', toggles = [], rows } = json;
  const parts = spec.kind === 'grid' ? [...PARTS, 'toggles', 'rows'] : PARTS;
  const stray = Object.keys(json).find((part) => !parts.includes(part));
  if (stray !== undefined) {
    return refuse(`It has ${showValue(stray)}, but a level has only ${parts.join(', ')}.`);
  }
  const ownId = typeof id === 'number' ? String(id) : id;
  if (typeof ownId !== 'string' || !/^\w{1,20}$/.test(ownId)) {
    return refuse(`Its id is ${showValue(id)}, but it must be 1 to 20 letters or digits.`);
  }
  if (typeof name !== 'string' || name.length > MAX_LEVEL_NAME) {
    return refuse(
      `Its name is ${showValue(name)}, but it must be text of at most ${MAX_LEVEL_NAME} characters.`,
    );
  }
  const rules = readRules(json);
  if (typeof rules === 'string') return refuse(rules);
  const level = { id: ownId, name: plainText(name) || `Level ${index + 1}`, ...rules };
  if (spec.kind !== 'grid' || (spec.oneAtATime && rows === undefined)) return level;
  const known = (spec.toggles ?? []).map(({ id }) => id);
  if (!Array.isArray(toggles) || toggles.some((id: string) => !known.includes(id))) {
    const allowed = known.length > 0 ? `a list of any of ${known.join(', ')}` : 'left out';
    return refuse(`Its toggles are ${showValue(toggles)}, but they must be ${allowed}.`);
  }
  if (!Array.isArray(rows)) return refuse(`Its rows are ${showValue(rows)}, but must be a list.`);
  if (rows.length !== spec.rows) {
    const message = `It has ${rows.length} rows, but it must have ${spec.rows}.`;
    return { message, cells: [{ x: 0, y: Math.min(rows.length, spec.rows) }] };
  }
  const on = known.filter((id) => toggles.includes(id));
  return (
    rows.map((row, y) => rowProblem(spec, row, y)).find(Boolean) ?? {
      ...level,
      ...(on.length > 0 && { toggles: on }),
      rows: rows as string[],
    }
  );
}

/** The levels that have the right shape, and any grid the game's size and tiles, and what is wrong with the others. */
export function readGrids(
  spec: LevelSpec,
  json: unknown,
): { levels: AnyLevel[]; problems: LevelProblem[] } {
  const levels: AnyLevel[] = [];
  const problems: LevelProblem[] = [];
  if (!Array.isArray(json)) {
    problems.push({ message: `The levels are ${showValue(json)}, but they must be a list.` });
  } else if ((json.length === 0 && playsInTurn(spec)) || json.length > MAX_LEVELS) {
    const message = `There are ${json.length} levels, but there must be from 1 to ${MAX_LEVELS}.`;
    problems.push({ message, ...(json.length > 0 && { index: MAX_LEVELS }) });
  } else {
    for (const [index, entry] of json.entries()) {
      const read = readLevel(spec, entry, index);
      if ('message' in read) problems.push({ ...read, index });
      else if (levels.every(({ id }) => id !== read.id)) levels.push(read);
      else
        problems.push({
          index,
          message: `Another level has its id, "${read.id}". Give it one of its own.`,
        });
    }
  }
  return { levels: withoutPlainIds(levels), problems };
}

function findProblems(spec: GridSpec, level: Level): LevelProblem[] {
  const repeats = spec.tiles.flatMap(({ mark, name, unique }) =>
    unique
      ? problemAt(cellsWith(level, mark).slice(1), `A level has one ${name.toLowerCase()} at most.`)
      : [],
  );
  return repeats.length > 0 ? repeats : spec.check(level);
}

/** The editor checks the whole list at every stroke, though only one level has changed. */
const alreadyChecked = new WeakMap<Level['rows'], { toggles: string; problems: LevelProblem[] }>();

/** Why a level of the right size and tiles cannot be played. */
export function levelProblems(spec: LevelSpec, level: AnyLevel): readonly LevelProblem[] {
  if (spec.kind !== 'grid' || !hasGrid(level)) return [];
  const toggles = String(level.toggles);
  const known = alreadyChecked.get(level.rows);
  const problems = known?.toggles === toggles ? known.problems : findProblems(spec, level);
  alreadyChecked.set(level.rows, { toggles, problems });
  return problems;
}
