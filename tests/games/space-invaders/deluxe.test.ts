import { expect, test } from 'vitest';
import { teleport } from '#kit/run/bodies.ts';
import { loadGame, seeds } from '../../harness/games';
import { count, keepOnly, plantBullet, shoot } from './sky';

const game = await loadGame('space-invaders');
const start = (choices = {}) => game.start({ mode: 'deluxe', ...choices });

/** Moves the next bomb to (x, y). */
function plantBomb(run, x, y) {
  run.until(({ enemyFire }) => enemyFire.bombs.length > 0);
  teleport(run.scene.enemyFire.bombs[0], x, y);
}

test('only the lowest alien of a column drops bombs', () => {
  const rows = new Set();
  for (const seed of seeds(5)) {
    const run = start({ seed, bot: 'regular' });
    for (let tick = 0; tick < 1800; tick++) {
      const before = [...run.scene.fleet.aliens];
      const { alien } = run.step().find(({ type }) => type === 'bomb') ?? {};
      if (!alien) continue;
      expect(before.findLast(({ column }) => column === alien.column)).toBe(alien);
      rows.add(alien.row);
    }
  }
  expect(rows.size).toBe(5);
});

test('a shield stops bombs and bullets until a hole is worn through it', () => {
  const run = start({ tuning: { bombInterval: 4000 } });
  const { shields, ship } = run.scene;
  const whole = shields.cells.length;
  const x = shields.cells[0].x + 3;
  plantBomb(run, x, 370);
  expect(count(run.step(20), 'chip')).toBe(1);
  expect(run.scene.enemyFire.bombs).toEqual([]);
  expect(shields.cells.length).toBeLessThan(whole);

  const stopped = Array.from({ length: 5 }, () => {
    plantBullet(run, x, ship.y);
    return count(run.step(8), 'chip');
  });
  expect(stopped.join('')).toMatch(/^1+0+$/);
  expect(shields.cells.length).toBeGreaterThan(whole * 0.75);
});

test('aliens flatten the shields that they march through', () => {
  const run = start({ tuning: { fleetTop: 200, bombInterval: 4000, craterSize: 1 } });
  run.finish();
  expect(run.scene.shields.cells.length).toBeLessThan(30);
});

test('the march quickens as aliens fall, to 7 times its speed', () => {
  const run = start();
  const speeds = [50, 30, 10, 1].map((left) => {
    const kept = run.scene.fleet.aliens.slice(0, left);
    keepOnly(run, (alien) => kept.includes(alien));
    run.step();
    return run.scene.fleet.body.deltaX();
  });
  expect(speeds).toEqual([...new Set(speeds)].sort((one, other) => one - other));
  expect(speeds[0]).toBeCloseTo(0.4);
  expect(speeds[3]).toBeCloseTo(2.8);
});

test('a toad is multiplier 10, a moth 20 and a jelly 30', () => {
  const run = start();
  const column = run.scene.fleet.aliens.filter((alien) => alien.column === 3).reverse();
  const points = column.map(
    (alien) => shoot(run, alien).find(({ type }) => type === 'kill').points,
  );
  expect(points).toEqual([10, 10, 20, 20, 30]);
  expect(run.scene.score).toBe(90);
});

test('a saucer comes after 16 s, and pays its bounty or flies away', () => {
  const [hunter, watcher] = [0, 1].map(() =>
    start({ tuning: { bombInterval: 4000, aimedBombs: 0 } }),
  );
  for (const run of [hunter, watcher])
    expect(run.until(({ enemyFire }) => enemyFire.saucer)).toBe(960);
  expect(watcher.until(({ enemyFire }) => !enemyFire.saucer)).toBeGreaterThan(250);

  hunter.step(60);
  const { body, multiplier } = hunter.scene.enemyFire.saucer;
  plantBullet(hunter, body.center.x, body.bottom);
  expect(count(hunter.step(), 'saucerHit')).toBe(1);
  expect(hunter.scene).toMatchObject({ score: multiplier * 100, enemyFire: { saucer: undefined } });
});

test('a cleared wave brings a faster fleet and whole shields', () => {
  const run = start({ bot: 'expert' });
  const whole = run.scene.shields.cells.length;
  run.until(({ wave }) => wave === 2);
  const { fleet, shields, enemyFire } = run.scene;
  expect([fleet.aliens.length, shields.cells.length, enemyFire.bombs.length]).toEqual([
    50,
    whole,
    0,
  ]);
  expect(run.until(({ freeze }) => !freeze)).toBe(90);
  expect(fleet.body.deltaX()).toBeCloseTo(0.4 * 1.15);
});

test('each bomb on the ship costs one of three lives, and clears the sky', () => {
  const run = start();
  const { ship, enemyFire, fleet } = run.scene;
  for (const lives of [2, 1, 0]) {
    expect(run.scene.result).toBeUndefined();
    plantBomb(run, ship.center.x, ship.y - 7);
    expect(count(run.step(), 'hit')).toBe(1);
    const { x } = fleet.body;
    run.step(60);
    expect([run.scene.lives, enemyFire.bombs.length, fleet.body.x]).toEqual([lives, 0, x]);
  }
  expect(run.scene.result).toMatchObject({ outcome: 'loss', reason: 'Out of ships' });
});

test('a bomb that only grazes the wheels misses', () => {
  const run = start();
  plantBomb(run, run.scene.ship.right - 2, run.scene.ship.y - 7);
  expect(count(run.step(15), 'thud')).toBe(1);
  expect(run.scene.lives).toBe(3);
});
