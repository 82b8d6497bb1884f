import { describe, expect, test } from 'vitest';
import { bottomOf, spawnPiece } from '../../../scenes/tetris/pieces';
import { Random } from '#kit/run/random.ts';
import { loadGame, MINUTE, seeds } from '../../harness/games';
import { arrange } from './situations';

const game = await loadGame('tetris');
const hasLocked = ({ placed }) => placed > 0;

function withSquare(x, y, choices, rows = []) {
  const run = game.start(choices);
  arrange(run, rows, { kind: 'O', facing: 0, x, y });
  return run;
}

/** The piece's column after each of some ticks. */
const track = (run, ticks) =>
  Array.from({ length: ticks }, () => {
    run.step();
    return run.scene.falling.piece.x;
  });

describe('the pieces', () => {
  function dealt(seed, ...moves) {
    const run = game.start({ seed });
    return Array.from({ length: 70 }, () => {
      const { kind } = run.scene.falling.piece;
      run.scene.well.rows = [];
      run.tap(...moves, 'drop');
      return kind;
    });
  }

  test('come in bags of all seven, in an order that only the seed decides', () => {
    const orders = seeds(10).map((seed) => {
      const kinds = dealt(seed);
      for (let bag = 0; bag < 70; bag += 7) expect(new Set(kinds.slice(bag, bag + 7)).size).toBe(7);
      expect(dealt(seed, 'left', 'rotateRight')).toEqual(kinds);
      return kinds.join('');
    });
    expect(new Set(orders).size).toBe(10);
  });

  test('come as the queue shows', () => {
    expect(game.start().scene.queue.slice(0, 5)).toEqual(dealt('test').slice(1, 6));
  });

  test('can be held once each, and come back as they entered', () => {
    const run = game.start();
    const { piece } = run.scene.falling;
    const [second] = run.scene.queue;
    expect(run.tap('left', 'rotateRight', 'hold', 'hold').at(-1).type).toBe('refused');
    expect(run.scene).toMatchObject({ held: piece.kind, falling: { piece: { kind: second } } });
    run.tap('drop', 'hold');
    expect(run.scene.falling.piece).toEqual(piece);
  });
});

describe('gravity', () => {
  test.each([
    ['1', 600],
    ['5', 214],
    ['10', 39],
    ['15', 5],
  ])('at level %s takes a piece down ten rows in %i ticks', (level, ticks) => {
    const run = withSquare(4, 15, { options: { level } });
    expect(run.until(({ falling }) => falling.piece.y <= 5)).toBe(ticks);
  });

  test('at level 20 lands a piece in one tick', () => {
    const run = game.start();
    run.scene.lines = 190;
    run.step();
    expect(bottomOf(run.scene.falling.piece)).toBe(0);
  });

  test('is twenty times as strong in a soft drop, which does not lock', () => {
    const run = withSquare(4, 11);
    run.hands.hold('down', true);
    expect(run.until(({ falling }) => falling.isResting)).toBe(31);
    expect(run.scene.score).toBe(11);
    expect(run.until(hasLocked)).toBe(30);
  });
});

describe('a held direction', () => {
  test('moves at once, again after 167 ms, then every 33 ms', () => {
    const run = withSquare(0, 15);
    run.hands.hold('right', true);
    expect(track(run, 15)).toEqual([...Array(10).fill(1), 2, 2, 3, 3, 4]);
  });

  test('follows the DAS and ARR options, straight to the wall if instant', () => {
    const run = withSquare(0, 15, { options: { das: '67', arr: '0' } });
    run.hands.hold('right', true);
    expect(track(run, 5)).toEqual([1, 1, 1, 1, 8]);
  });

  test('gives way to the other, and takes over again when that is let go', () => {
    const run = withSquare(4, 15, { options: { das: '67', arr: '17' } });
    run.hands.hold('right', true);
    run.step();
    run.hands.hold('left', true);
    expect(track(run, 6)).toEqual([4, 4, 4, 4, 3, 2]);
    run.hands.hold('left', false);
    expect(track(run, 6)).toEqual([2, 2, 2, 3, 4, 5]);
  });

  test.each([
    [true, [3, 4, 5, 6, 7, 8]],
    [false, [3, 3, 3, 3, 3, 4]],
  ])('with keepCharge %s, goes on after a tap of the other through %j', (keepCharge, columns) => {
    const run = withSquare(0, 15, { options: { das: '67', arr: '17' }, tuning: { keepCharge } });
    run.hands.hold('right', true);
    run.step(7);
    run.hands.tap('left');
    expect(track(run, 6)).toEqual(columns);
  });

  test('does not lend its charge to the other, or keep it once let go', () => {
    const run = withSquare(0, 15, { options: { das: '67', arr: '17' } });
    run.hands.hold('right', true);
    run.step(7);
    run.hands.hold('right', false);
    run.tap('left');
    run.hands.hold('right', true);
    expect(track(run, 5)).toEqual([4, 4, 4, 4, 5]);
  });

  test('keeps its charge for the next piece', () => {
    const run = game.start({ options: { arr: '0' } });
    run.hands.hold('left', true);
    run.step(12);
    run.tap('drop');
    expect(run.scene.falling.piece.x).toBe(0);
  });
});

describe('the lock delay', () => {
  /** Moves a landed piece to and fro every 20 ticks, and counts the moves until it locks. */
  function wiggle(run, most = Infinity) {
    let moves = 0;
    for (run.step(20); !hasLocked(run.scene) && moves < most; run.step(19)) {
      run.tap(moves++ % 2 ? 'left' : 'right');
    }
    return moves;
  }

  test('restarts 15 times, so that the 16th move does not save the piece', () => {
    expect(wiggle(withSquare(4, 0))).toBe(16);
  });

  test('has its resets back when the piece gets lower', () => {
    const run = withSquare(2, 1, {}, ['####......']);
    wiggle(run, 12);
    run.tap('right', 'right', 'down');
    expect(wiggle(run)).toBe(16);
  });

  test('is not restarted by a move that is refused', () => {
    const run = withSquare(0, 0);
    for (let tick = 0; tick < 31; tick++) run.tap('left');
    expect(run.scene.placed).toBe(1);
  });

  test('cannot be put off for ever by turning', () => {
    for (const seed of seeds(30)) {
      const run = game.start({ seed });
      const random = new Random(seed);
      run.tap(...Array(20).fill('down'));
      while (!hasLocked(run.scene) && run.scene.tick < MINUTE) {
        run.tap(random.pick(['rotateLeft', 'rotateRight']));
        run.step(4);
      }
      expect(run.scene.placed).toBe(1);
    }
  });

  test('swallows a hard drop that comes just too late', () => {
    const run = withSquare(4, 0);
    run.until(hasLocked);
    run.tap('drop');
    expect(run.scene.placed).toBe(1);
    run.step(5);
    run.tap('drop');
    expect(run.scene.placed).toBe(2);
  });
});

describe('the run ends', () => {
  const tower = (height, row) => Array(height).fill(row);

  test('when the next piece has no room, and takes no more presses', () => {
    const run = withSquare(0, 5, {}, tower(21, '...####...'));
    const [next] = run.scene.queue;
    run.tap('drop', 'hold', 'drop');
    expect(run.scene.result).toMatchObject({
      outcome: 'loss',
      reason: 'No room for the next piece',
    });
    expect(run.scene).toMatchObject({ placed: 1, falling: { piece: spawnPiece(next, 10, 20) } });
  });

  test.each([
    [19, undefined],
    [20, 'Locked above the line'],
  ])('on a lock atop %i rows: %s', (height, reason) => {
    const run = withSquare(0, 20, {}, tower(height, '##........'));
    run.tap('drop');
    expect(run.scene.result?.reason).toBe(reason);
  });

  test('not on a lock above the line that clears a row', () => {
    const run = withSquare(0, 20, {}, ['..########', ...tower(20, '##........')]);
    run.tap('drop');
    expect(run.scene).toMatchObject({ lines: 1, result: undefined });
  });

  test('within two minutes for the novice bot', () => {
    for (const seed of seeds(8)) {
      expect(game.start({ seed, bot: 'novice' }).finish().ticks).toBeLessThan(2 * MINUTE);
    }
  });
});
