import { describe, expect, test } from 'vitest';
import { kicksOf } from '../../../scenes/tetris/kicks';
import { cellsOf, spawnPiece, KINDS, shapeOf, boxSizeOf } from '../../../scenes/tetris/pieces';
import { loadGame } from '../../harness/games';
import { arrange } from './situations';

const game = await loadGame('tetris');

// The Super Rotation System's tables, with x to the right and y up.
const JLSTZ = `
  0R 0,0 -1,0 -1,1 0,-2 -1,-2
  R0 0,0 1,0 1,-1 0,2 1,2
  R2 0,0 1,0 1,-1 0,2 1,2
  2R 0,0 -1,0 -1,1 0,-2 -1,-2
  2L 0,0 1,0 1,1 0,-2 1,-2
  L2 0,0 -1,0 -1,-1 0,2 -1,2
  L0 0,0 -1,0 -1,-1 0,2 -1,2
  0L 0,0 1,0 1,1 0,-2 1,-2`;
const I = `
  0R 0,0 -2,0 1,0 -2,-1 1,2
  R0 0,0 2,0 -1,0 2,1 -1,-2
  R2 0,0 -1,0 2,0 -1,2 2,-1
  2R 0,0 1,0 -2,0 1,-2 -2,1
  2L 0,0 2,0 -1,0 2,1 -1,-2
  L2 0,0 -2,0 1,0 -2,-1 1,2
  L0 0,0 1,0 -2,0 1,-2 -2,1
  0L 0,0 -1,0 2,0 -1,2 2,-1`;

const STATES = {
  I: ['..../####/..../....', '..#./..#./..#./..#.', '..../..../####/....', '.#../.#../.#../.#..'],
  O: ['##/##', '##/##', '##/##', '##/##'],
  T: ['.#./###/...', '.#./.##/.#.', '.../###/.#.', '.#./##./.#.'],
  S: ['.##/##./...', '.#./.##/..#', '.../.##/##.', '#../##./.#.'],
  Z: ['##./.##/...', '..#/.##/.#.', '.../##./.##', '.#./##./#..'],
  J: ['#../###/...', '.##/.#./.#.', '.../###/..#', '.#./.#./##.'],
  L: ['..#/###/...', '.#./.#./.##', '.../###/#..', '##./.#./.#.'],
};

const has = (cells, x, y) => cells.some((cell) => cell.x === x && cell.y === y);

/** Rows from the top down. */
const draw = (width, height, isFilled) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (__, x) => (isFilled(x, height - 1 - row) ? '#' : '.')).join(''),
  );

test.each(KINDS)(
  'the %s has the four standard states, and enters in the middle of row 21',
  (kind) => {
    const side = boxSizeOf(kind);
    const states = [0, 1, 2, 3].map((facing) =>
      draw(side, side, (x, y) => has(shapeOf(kind, facing), x, y)).join('/'),
    );
    expect(states).toEqual(STATES[kind]);
    const cells = cellsOf(spawnPiece(kind, 10, 20));
    expect(Math.min(...cells.map(({ x }) => x))).toBe(kind === 'O' ? 4 : 3);
    expect(Math.min(...cells.map(({ y }) => y))).toBe(20);
  },
);

describe.each(['J', 'L', 'S', 'T', 'Z', 'I'])('the %s', (kind) => {
  const turns = (kind === 'I' ? I : JLSTZ)
    .trim()
    .split('\n')
    .map((line) => {
      const [name, ...kicks] = line.trim().split(' ');
      const [from, to] = name.split('').map((state) => '0R2L'.indexOf(state));
      return { name, from, to, kicks, turn: to === (from + 1) % 4 ? 1 : -1 };
    });

  test('has the published kicks', () => {
    for (const { name, from, turn, kicks } of turns) {
      expect(
        kicksOf(kind, from, turn).map(({ x, y }) => `${x},${y}`),
        name,
      ).toEqual(kicks);
    }
  });

  test('takes the first kick that fits, and is refused when none does', () => {
    const run = game.start({ tuning: { firstRowTime: 2000 } });
    for (const { name, from, to, turn, kicks } of turns) {
      const start = { kind, facing: from, x: 3, y: 4 };
      const targets = kicks.map((kick) => {
        const [x, y] = kick.split(',').map(Number);
        return { kind, facing: to, x: 3 + x, y: 4 + y };
      });
      // A solid well, hollowed out for the piece and for each kick from one on.
      for (let first = 0; first <= targets.length; first++) {
        const hollow = [start, ...targets.slice(first)].flatMap(cellsOf);
        const fits = (piece) => cellsOf(piece).every(({ x, y }) => has(hollow, x, y));
        arrange(
          run,
          draw(10, 12, (x, y) => !has(hollow, x, y)),
          start,
        );
        run.tap(turn > 0 ? 'rotateRight' : 'rotateLeft');
        expect(run.scene.falling.piece, `${name} ${first}`).toEqual(targets.find(fits) ?? start);
      }
    }
  });
});

test.each([
  ['left', -2, [0, 1, 2, 3]],
  ['right', 7, [6, 7, 8, 9]],
])('an upright I against the %s wall kicks off it', (_, x, columns) => {
  for (const action of ['rotateRight', 'rotateLeft']) {
    const run = game.start();
    arrange(run, [], { kind: 'I', facing: 1, x, y: 8 });
    run.tap(action);
    expect(new Set(cellsOf(run.scene.falling.piece).map((cell) => cell.x))).toEqual(
      new Set(columns),
    );
  }
});
