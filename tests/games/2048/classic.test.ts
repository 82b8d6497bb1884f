import { describe, expect, test } from 'vitest';
import { handSteppedFrames } from '../../harness/frames';
import { loadGame, seeds } from '../../harness/games';
import { mount, pictureOf } from '../../harness/mount';

const game = await loadGame('2048');
const frames = handSteppedFrames();

const valuesOf = ({ scene }) => scene.cells.map((rank) => (rank ? 2 ** rank : 0));
const ranks = (values) => Array.from({ length: 16 }, (_, cell) => Math.log2(values[cell] || 1));
const CIRCLE = ['left', 'down', 'right', 'up'];

/** A run whose tray holds these numbers, row by row. */
function tray(values, choices) {
  const run = game.start(choices);
  run.scene.cells = ranks(values);
  return run;
}

/** Makes a move, and returns the tray without its new tile. */
function slid(run, direction) {
  const [{ newCell }] = run.tap(direction);
  return valuesOf(run).with(newCell, 0);
}

describe('sliding', () => {
  test('starts with two tiles on sixteen cells, and waits', () => {
    const run = game.start();
    run.step(100);
    expect(run.scene.cells).toHaveLength(16);
    expect(run.scene.cells.filter(Boolean)).toHaveLength(2);
    expect(run.scene.tick).toBe(0);
  });

  test.each([
    [[8, 8, 16, 0], 'left', [16, 16, 0, 0], 16],
    [[2, 2, 2, 2], 'left', [4, 4, 0, 0], 8],
    [[2, 2, 2, 0], 'left', [4, 2, 0, 0], 4],
    [[2, 2, 2, 0], 'right', [0, 0, 2, 4], 4],
    [[4, 0, 0, 4], 'right', [0, 0, 0, 8], 8],
    [[0, 2, 4, 2], 'left', [2, 4, 2, 0], 0],
  ])('%j %s gives %j and %i points', (row, direction, after, points) => {
    const run = tray(row);
    expect(slid(run, direction).slice(0, 4)).toEqual(after);
    expect(run.scene.score).toBe(points);
  });

  test.each([
    ['up', [4, 2, 0, 0]],
    ['down', [0, 0, 2, 4]],
  ])('joins the pair nearest the wall when a column slides %s', (direction, after) => {
    const run = tray([0, 2, 0, 0, 0, 2, 0, 0, 0, 2]);
    expect(slid(run, direction).filter((_, cell) => cell % 4 === 1)).toEqual(after);
  });

  test('adds no tile after a move that shifts nothing', () => {
    const run = tray([2, 4]);
    expect(run.tap('left', 'up').map(({ type }) => type)).toEqual(['blocked', 'blocked']);
    expect(run.scene).toMatchObject({ cells: ranks([2, 4]), moves: 0 });
  });

  test('adds one tile a move, a 2 nine times in ten, evenly over the empty cells', () => {
    const run = game.start();
    const landings = Array(16).fill(0);
    let twos = 0;
    for (let move = 0; move < 3000; move++) {
      run.scene.cells = ranks([0, 8]);
      const [{ newCell }] = run.tap('left');
      landings[newCell]++;
      if (valuesOf(run)[newCell] === 2) twos++;
    }
    expect(run.scene.cells.filter(Boolean)).toHaveLength(2);
    expect(Math.abs(twos / 3000 - 0.9)).toBeLessThan(0.02);
    expect(landings[0]).toBe(0);
    expect(Math.min(...landings.slice(1))).toBeGreaterThan(150);
  });

  test('plays every press of one tick, as if each had its own', () => {
    const [quick, slow] = [game.start(), game.start()];
    const moves = [...CIRCLE, 'up', 'up', ...CIRCLE];
    quick.tap(...moves);
    for (const move of moves) slow.tap(move);
    expect(quick.scene.moves).toBeGreaterThan(6);
    expect(quick.scene.snapshot()).toEqual(slow.scene.snapshot());
  });

  test('takes a move, and shows it, while the last is still sliding', async () => {
    const setup = game.setup({ tuning: { slideTime: 400 } });
    const host = await mount(game, frames, { setup, autoStart: true });
    host.scene.cells = ranks([0, 0, 0, 8]);
    for (const [index, code] of ['ArrowLeft', 'ArrowDown', 'ArrowRight'].entries()) {
      const before = pictureOf(host.scene);
      host.keyDown(code);
      frames.step(1, 17);
      expect(host.scene.moves).toBe(index + 1);
      expect(pictureOf(host.scene)).not.toEqual(before);
    }
  });
});

describe('undo', () => {
  test('restores the tray and the score, and cannot re-roll the next tiles', () => {
    for (const seed of seeds(20)) {
      const run = tray([4, 4, 0, 0, 0, 8], { seed });
      const plain = tray([4, 4, 0, 0, 0, 8], { seed });
      run.tap('right', 'down', 'left');
      run.tap('undo', 'undo', 'undo');
      expect(run.scene).toMatchObject({ cells: ranks([4, 4, 0, 0, 0, 8]), score: 0, moves: 0 });
      // Nor does trying another move in between change anything.
      run.tap('up', 'undo');
      for (const each of [run, plain]) each.tap(...CIRCLE, ...CIRCLE);
      expect(run.scene.cells).toEqual(plain.scene.cells);
    }
  });

  test('goes back five moves at most', () => {
    const run = game.start();
    run.tap(...CIRCLE, ...CIRCLE, ...CIRCLE);
    const { moves } = run.scene;
    expect(run.tap(...Array(6).fill('undo')).at(-1).type).toBe('refused');
    expect(run.scene.moves).toBe(moves - 5);
  });

  test.each([
    [['left', 'right', 'undo'], true],
    [['undo', 'left', 'right'], false],
  ])('after %j, assisted is %s', (presses, assisted) => {
    const run = game.start();
    run.tap(...presses);
    run.simulation.handOver(game.pilot('novice'));
    expect(run.finish().assisted).toBe(assisted);
  });
});

describe('the end', () => {
  const nearlyFull = (corner) => [
    0,
    8,
    16,
    32,
    64,
    128,
    256,
    8,
    8,
    16,
    32,
    64,
    64,
    128,
    256,
    corner,
  ];

  test('celebrates 2048 once, and plays on', () => {
    const run = tray([1024, 1024, 0, 0, 1024, 1024]);
    expect(run.tap('left')).toContainEqual({ type: 'goal', rank: 11 });
    expect(run.scene.announcements).toContain('You made 2048! Keep going.');
    expect(run.tap('right').map(({ type }) => type)).toEqual(['slide']);
    expect(run.scene.result).toBeUndefined();
  });

  test.each([
    [1024, 'loss'],
    [2048, 'win'],
  ])('a stuck tray with a %i is a %s, which a late undo does not lift', (corner, outcome) => {
    const run = tray(nearlyFull(corner));
    run.tap('left', 'undo');
    expect(run.scene.result).toMatchObject({ outcome, reason: 'No moves left', tieBreak: 1 });
    expect(run.scene.announcements.at(-1)).toBe(`No moves left. Top tile ${corner}, score 0.`);
  });

  test('goes on while a full tray holds a pair', () => {
    const run = tray(nearlyFull(64));
    run.tap('left');
    expect(run.scene.cells).not.toContain(0);
    expect(run.scene.result).toBeUndefined();
  });
});

test('tells a screen reader each move, and the tray on request', () => {
  const run = tray([8, 8, 2, 2], { tuning: { twoChance: 100 } });
  run.tap('read', 'up');
  expect(run.scene.announcements).toEqual([
    expect.stringMatching(/^Row 1: 8, 8, 2, 2\. Row 2: empty, .* Row 4: (empty, ){3}empty\.$/),
    'Nothing slides up.',
  ]);
  const [{ newCell }] = run.tap('left');
  expect(run.scene.announcements).toEqual([
    'Slid left, made 16 and 4.',
    `New 2 at row ${Math.floor(newCell / 4) + 1}, column ${(newCell % 4) + 1}.`,
  ]);
});
