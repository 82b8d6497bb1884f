import { cellsWith, problemAt, reachableFrom, without } from '../kit/levels/grid';
import type { Level, LevelProblem } from '../kit/levels/spec';
import type { Point } from '../kit/run/maths';
import { COLUMNS, ROWS } from './layout';
import { CELLS, CORRIDOR, indexOf, neighboursWith, tileAt } from './maze';

const OPEN = `${CORRIDOR}t`;

function edgeProblems(level: Level): LevelProblem[] {
  const isEnd = ({ y }: Point): boolean => y === 0 || y === ROWS - 1;
  const isSide = ({ x }: Point): boolean => x === 0 || x === COLUMNS - 1;
  const gaps = CELLS.filter((cell) => (isEnd(cell) || isSide(cell)) && tileAt(level, cell) !== '#');
  const mouths = gaps.filter((cell) => !isEnd(cell) && tileAt(level, cell) === 't');
  return [
    ...problemAt(without(gaps, mouths), 'The edge must be wall, or tunnel at the left and right.'),
    ...problemAt(
      mouths.filter(({ x, y }) => tileAt(level, { x: COLUMNS - 1 - x, y }) !== 't'),
      'A tunnel needs its other end on the same row of the opposite edge.',
    ),
  ];
}

function denProblems(level: Level): LevelProblem[] {
  const [door] = cellsWith(level, '-');
  if (!door) return [{ message: 'The maze has no den door.' }];
  const outside = neighboursWith(level, door, OPEN);
  const isOneWay = neighboursWith(level, door, '=').length === 1 && outside.length === 1;
  if (!isOneWay || neighboursWith(level, door, CORRIDOR).length === 0) {
    return problemAt([door], 'The door needs the den on one side and a corridor on one other.');
  }
  const den = cellsWith(level, '=');
  const inside = reachableFrom(door, (cell) => neighboursWith(level, cell, '='));
  return [
    ...problemAt(without(den, inside), 'This part of the den does not lead to the door.'),
    ...problemAt(
      den.filter((cell) => neighboursWith(level, cell, OPEN).length > 0),
      'The den needs a wall between it and the corridor.',
    ),
    ...problemAt(
      neighboursWith(level, door, 'S'),
      'The start is blocked: the first ghost stands outside the door.',
    ),
  ];
}

function pathProblems(level: Level): LevelProblem[] {
  const [start] = cellsWith(level, 'S');
  if (!start) return [{ message: 'The maze has no start.' }];
  if (neighboursWith(level, start, CORRIDOR).length === 0) {
    return problemAt([start], 'The start is blocked: it has no way out.');
  }
  const reach = (marks: string): Point[] =>
    reachableFrom(start, (cell) => neighboursWith(level, cell, marks));
  // Classic shuts the tunnel, so no corridor may depend on it.
  const [always, withTunnel] = [reach(CORRIDOR), reach(OPEN)];
  const sealed = without(cellsWith(level, OPEN), withTunnel);
  const hasDot = (cell: Point): boolean => '.o'.includes(tileAt(level, cell));
  const pastTunnel = without(withTunnel, [...always, ...cellsWith(level, 't')]);
  const deadEnds = withTunnel.filter((cell) => neighboursWith(level, cell, OPEN).length < 2);
  return [
    ...problemAt(sealed.filter(hasDot), 'An unreachable dot: walls close it in.'),
    ...problemAt(
      sealed.filter((cell) => !hasDot(cell)),
      'A sealed area: no corridor leads here.',
    ),
    ...problemAt(pastTunnel, 'This is unreachable when the tunnel is shut, as it is in Classic.'),
    ...problemAt(
      deadEnds.sort((one, other) => indexOf(one) - indexOf(other)),
      'A dead end: the mouse could not escape a ghost here.',
    ),
  ];
}

export function checkMaze(level: Level): LevelProblem[] {
  const noDots = cellsWith(level, '.o').length === 0 ? [{ message: 'The maze has no dot.' }] : [];
  return [...pathProblems(level), ...edgeProblems(level), ...denProblems(level), ...noDots];
}
