import { describe, expect, test } from 'vitest';
import { loadGame, seeds } from '../../harness/games';
import { count, keepOnly, plantBullet, shoot } from './sky';

const game = await loadGame('space-invaders');

test('has 5 rows of 10 aliens, and a 40 px ship that stays in a 500×500 field', () => {
  const run = game.start();
  const { fleet, ship, field } = run.scene;
  expect(field).toMatchObject({ width: 500, height: 500 });
  expect(fleet.aliens).toHaveLength(50);
  expect(new Set(fleet.aliens.map(({ x }) => x)).size).toBe(10);
  expect(new Set(fleet.aliens.map(({ y }) => y)).size).toBe(5);
  run.hands.hold('right', true);
  run.step(60);
  expect([ship.x, ship.right]).toEqual([460, 500]);
});

test('a bullet rises 7 px a tick', () => {
  const run = game.start();
  run.tap('fire');
  const [bullet] = run.scene.bullets;
  const { x, y } = bullet;
  run.step(10);
  expect([bullet.x, bullet.y]).toEqual([x, y - 70]);
});

test('fires every 20 ticks, whether held or hammered', () => {
  const [held, hammered] = [game.start(), game.start()];
  held.hands.hold('fire', true);
  const ticks = Array.from({ length: 61 }, (_, tick) => tick);
  expect(ticks.filter(() => count(held.step(), 'fire'))).toEqual([0, 20, 40, 60]);
  expect(ticks.filter(() => count(hammered.tap('fire'), 'fire'))).toEqual([0, 20, 40, 60]);
});

test('keeps a press made while reloading for one shot', () => {
  const run = game.start();
  run.tap('fire');
  run.tap('fire');
  expect(count(run.step(100), 'fire')).toBe(1);
});

test('a bullet takes one alien, the lowest, for 10 points', () => {
  const run = game.start({ tuning: { bulletSpeed: 24, alienGap: 2 } });
  const { fleet } = run.scene;
  const victim = fleet.aliens.at(-4);
  expect(count([...shoot(run, victim), ...run.step(30)], 'kill')).toBe(1);
  expect(fleet.aliens).not.toContain(victim);
  expect(run.scene.score).toBe(10);
});

test('marches 1 px a tick however few are left, and drops 12 once at each edge', () => {
  for (const columns of [10, 1]) {
    const run = game.start();
    keepOnly(run, ({ column }) => column < columns);
    const { body } = run.scene.fleet;
    let way = 1;
    while (!run.scene.result) {
      const { x, y } = body;
      const drops = count(run.step(), 'drop');
      if (body.x !== x + way || body.y !== y + 12 * drops)
        expect.fail(`Jumped at ${run.scene.tick}`);
      if (drops) {
        expect(way > 0 ? body.x + columns * 42 - 18 : body.x).toBe(way > 0 ? 494 : 6);
        way *= -1;
      }
    }
    expect(run.scene.fleet.drops).toBe(14);
  }
});

test.each([-2, -1, 0, 1, 2])(
  'losing the outer column %i ticks from the edge gives one drop, then reverse',
  (late) => {
    const run = game.start();
    const { fleet } = run.scene;
    const outer = fleet.aliens.at(-1);
    keepOnly(run, (alien) => alien.column < 9 || alien === outer);
    const cues = [...run.step(fleet.room(500) - 2 + late), ...shoot(run, outer), ...run.step(60)];
    expect([count(cues, 'kill'), count(cues, 'drop'), fleet.direction]).toEqual([1, 1, -1]);
  },
);

test('the aliens never fire, and win by reaching the bottom', () => {
  const run = game.start();
  const cues = run.step(2000);
  expect(new Set(cues.map(({ type }) => type))).toEqual(new Set(['drop', 'landed']));
  expect(run.scene.result).toMatchObject({
    outcome: 'loss',
    reason: 'The aliens landed',
    score: 0,
  });
  expect(run.scene.fleet.bottom).toBeGreaterThanOrEqual(run.scene.ship.y);
});

test('a ship that never fires lasts 18 s or more', () => {
  expect(game.start().finish().ticks).toBeGreaterThanOrEqual(18 * 60);
});

test('the novice bot wins 60 to 85 runs of 100', () => {
  const wins = seeds(100).filter((seed) => {
    const run = game.start({ seed, bot: 'novice' });
    const { outcome } = run.finish();
    run.destroy();
    return outcome === 'win';
  });
  expect(wins.length).toBeGreaterThanOrEqual(60);
  expect(wins.length).toBeLessThanOrEqual(85);
});

test('a ship parked with the trigger held never wins as fast as one that is steered', () => {
  const steered = game.start({ bot: 'regular' }).finish();
  expect(steered.outcome).toBe('win');
  for (let x = 20; x <= 480; x += 10) {
    const run = game.start();
    run.hands.aim('x', x);
    run.hands.hold('fire', true);
    const { outcome, ticks } = run.finish();
    if (outcome === 'win') expect(ticks, `at ${x}`).toBeGreaterThan(steered.ticks);
    run.destroy();
  }
});

test('destroying all fifty wins with 500', () => {
  for (const seed of seeds(10)) {
    expect(game.start({ seed, bot: 'expert' }).finish()).toMatchObject({
      outcome: 'win',
      score: 500,
    });
  }
});

test('forgets a bullet that leaves the top', () => {
  const run = game.start();
  plantBullet(run, 2, 10);
  run.step(6);
  expect(run.scene.bullets).toEqual([]);
  expect(run.scene.physics.world.bodies.size).toBe(2);
});

describe('pointers', () => {
  function point() {
    const run = game.start();
    return { run, gesture: game.playable.gesture(run.hands, run.scene) };
  }

  test('a mouse steers by moving and fires while its button is down', () => {
    const { run, gesture } = point();
    const mouse = { id: 1, x: 100, y: 300, isMouse: true };
    gesture.hover(mouse);
    expect([count(run.step(20), 'fire'), run.scene.ship.center.x]).toEqual([0, 100]);
    gesture.down(mouse);
    gesture.move({ ...mouse, x: 200 });
    expect([count(run.step(30), 'fire'), run.scene.ship.center.x]).toEqual([2, 200]);
    gesture.up(mouse);
    expect(count(run.step(40), 'fire')).toBe(0);
  });

  test('one finger only steers, and a second only fires', () => {
    const { run, gesture } = point();
    gesture.down({ id: 1, x: 100, y: 300 });
    expect(count(run.step(20), 'fire')).toBe(0);
    gesture.down({ id: 2, x: 400, y: 300 });
    gesture.up({ id: 1, x: 100, y: 300 });
    gesture.move({ id: 2, x: 420, y: 300 });
    expect([count(run.step(30), 'fire'), run.scene.ship.center.x]).toEqual([2, 100]);
  });
});
