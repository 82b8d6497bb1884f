import { describe, expect, test } from 'vitest';
import { OPPOSITE } from '#kit/run/maths.ts';
import { gap, indexOf } from '../../../scenes/pacman/maze';
import { loadGame, seeds } from '../../harness/games';
import { monkey } from '../../harness/random-input';

const game = await loadGame('pacman');
const at = (x, y) => ({ x, y });
const ofType = (cues, wanted) => cues.filter(({ type }) => type === wanted);

function put(walker, from, heading) {
  Object.assign(walker, { from, heading, progress: 0, previous: from });
  if ('state' in walker) walker.state = 'roaming';
}

/** A run that has started, with the mouse standing still. */
function begin(tuning = {}, seed = 'test') {
  const run = game.start({ mode: 'deluxe', tuning, seed });
  run.tap('down');
  run.scene.mouse.wanted = undefined;
  return run;
}

/** The mouse is walled in where no ghost can come. */
function unreachable(tuning) {
  const run = begin(tuning);
  put(run.scene.mouse, at(9, 20), 'left');
  return run;
}

function takeLantern(run) {
  put(run.scene.mouse, at(1, 17), 'left');
  return run.step();
}

describe('ghosts', () => {
  test('leave the den one by one', () => {
    const run = unreachable();
    const left = [1, 2, 3].map((place) => {
      run.until(({ ghosts }) => ghosts.all[place].state !== 'waiting');
      return run.scene.tick;
    });
    expect(left).toEqual([181, 361, 541]);
  });

  test('scatter for 7, 7, 5 and 5 s between chases of 20 s, then chase for good', () => {
    const run = unreachable();
    const seconds = [1, 2, 3, 4, 5, 6, 7].map((wave) => {
      run.until(({ ghosts }) => ghosts.wave === wave);
      return run.scene.tick / 60;
    });
    expect(seconds).toEqual([7, 27, 34, 54, 59, 79, 84]);
    run.step(3600);
    expect(run.scene.ghosts).toMatchObject({ wave: 7, isChasing: true });
  });

  test('each make for a corner of their own in a scatter', () => {
    const run = unreachable({ scatterTime: 20, releaseGap: 0 });
    run.step(1100);
    const quarters = run.scene.ghosts.all.map(({ cell }) => [cell.x > 9, cell.y > 10]);
    expect(quarters).toEqual([
      [true, false],
      [false, false],
      [true, true],
      [false, true],
    ]);
  });

  test('aim from where the mouse and the chaser really are', () => {
    const run = begin({ scatterTime: 1 });
    run.step(60);
    const { ghosts, mouse, tuning } = run.scene;
    put(ghosts.all[0], at(5, 9), 'up');
    const targets = ghosts.all.map((ghost) => ghosts.targetOf(ghost, mouse, tuning));
    expect(targets).toEqual([at(9, 15), at(13, 15), at(17, 21), at(0, 21)]);
  });

  test('turn round once at each change of wave, and never otherwise', () => {
    const run = unreachable({ releaseGap: 0 });
    run.step(120);
    const { ghosts } = run.scene;
    const reversals = ghosts.all.map(() => []);
    for (let tick = 0; tick < 6000; tick++) {
      const before = ghosts.all.map(({ heading }) => heading);
      run.step();
      for (const [place, { heading }] of ghosts.all.entries()) {
        if (heading === OPPOSITE[before[place]]) reversals[place].push(ghosts.wave);
      }
    }
    expect(reversals).toEqual(Array.from({ length: 4 }, () => [1, 2, 3, 4, 5, 6, 7]));
  });

  test('slow down in the tunnel, which the mouse crosses at full speed', () => {
    const run = begin({ ghostCount: 1 });
    const [ghost] = run.scene.ghosts.all;
    put(ghost, at(1, 11), 'left');
    expect(run.until(() => ghost.from.x === 18)).toBe(36);
    put(ghost, at(1, 1), 'right');
    put(run.scene.mouse, at(1, 11), 'left');
    run.hands.tap('left');
    expect(run.until(({ mouse }) => mouse.from.x === 18)).toBe(18);
  });

  test.each([
    ['a corridor', at(3, 19), 'right', at(12, 19), 'left'],
    ['a corner', at(1, 5), 'down', at(2, 9), 'left'],
    ["the tunnel's ends", at(2, 11), 'left', at(16, 11), 'right'],
  ])('never pass through the mouse in %s, at any speed', (_, from, way, ghostFrom, ghostWay) => {
    for (let level = 1; level <= 12; level++) {
      const fast = { stepInterval: 100, levelSpeedUp: 15, ghostSpeed: 120, tunnelSpeed: 120 };
      const run = begin({ ...fast, catchDistance: 0.4, ghostCount: 1 });
      const { scene } = run;
      scene.levelProgress.number = level;
      // In a chase, the ghost keeps to the mouse's corridor.
      scene.ghosts.wave = 1;
      put(scene.mouse, from, way);
      put(scene.ghosts.all[0], ghostFrom, ghostWay);
      run.tap(way);
      run.until(({ lives }) => lives === 2, 40);
      expect(scene.mouse.heading).toBe(way);
      expect(scene.ghosts.all[0].heading).toBe(way === 'down' ? 'up' : ghostWay);
    }
  });

  test('are never within reach of the mouse without a catch, whatever is pressed', () => {
    let nearest = Infinity;
    for (const seed of seeds(8)) {
      const run = game.start({ mode: 'deluxe', seed });
      const act = monkey(game, run, seed, 0.1);
      while (!run.scene.result) {
        act();
        run.step();
        const { ghosts, mouse, freeze } = run.scene;
        for (const ghost of freeze ? [] : ghosts.all) {
          const { x, y } = gap(ghost.position, mouse.position);
          if (ghost.state !== 'eaten') nearest = Math.min(nearest, Math.hypot(x, y));
        }
      }
    }
    expect(nearest).toBeGreaterThanOrEqual(0.6);
    expect(nearest).toBeLessThan(0.7);
  });
});

describe('a lantern', () => {
  test('scores 50, turns the ghosts round, and stops the waves for its 7 s', () => {
    const run = begin({ ghostCount: 1 });
    const [ghost] = run.scene.ghosts.all;
    expect(ofType(takeLantern(run), 'lantern')).toMatchObject([{ points: 50 }]);
    put(run.scene.mouse, at(9, 20), 'left');
    const { heading } = ghost;
    run.until(() => ghost.heading !== heading, 18);
    expect(ghost).toMatchObject({ heading: OPPOSITE[heading], frightened: true });
    run.until(() => !ghost.frightened);
    expect([run.scene.tick, ghost.mustReverse]).toEqual([421, false]);
    run.until(({ ghosts }) => ghosts.isChasing);
    expect(run.scene.tick).toBe(840);
  });

  test('makes the ghosts worth 200, 400, 800 and 1,600, and they come back dangerous', () => {
    const run = begin();
    takeLantern(run);
    const ghosts = run.scene.ghosts.all;
    const points = ghosts.flatMap((ghost) => {
      put(ghost, at(1, 17), 'up');
      return ofType(run.step(16), 'eatGhost').map((cue) => cue.points);
    });
    expect(points).toEqual([200, 400, 800, 1600]);
    run.until(() => ghosts[0].state === 'leaving', 300);
    expect(ghosts[0]).toMatchObject({ from: at(9, 9), frightened: false });
    expect(run.scene.lives).toBe(3);
  });
});

test('a catch costs a life and keeps the eaten dots, and a held key counts afterwards', () => {
  const run = begin();
  run.tap('left');
  run.until(({ lives }) => lives === 2);
  const dots = run.scene.dots.size;
  run.hands.hold('right', true);
  run.until(({ freeze }) => !freeze);
  expect(run.scene.mouse.position).toEqual(at(9, 15));
  expect(run.scene.dots.size).toBe(dots);
  run.step(9);
  expect(run.scene.mouse.position).toEqual(at(10, 15));
  expect(run.finish()).toMatchObject({ outcome: 'loss', reason: expect.stringMatching(/^Caught/) });
  expect(run.scene.lives).toBe(0);
});

test('fruit comes twice a level, stays 9 s, and is worth more on later levels', () => {
  const run = game.start({ mode: 'deluxe', bot: 'expert', tuning: { ghostCount: 1 } });
  const cues = [];
  while (run.scene.level === 1) cues.push(...run.step());
  expect(ofType(cues, 'ripe')).toHaveLength(2);
  run.until(({ fruitTicks }) => fruitTicks > 0);
  expect(run.scene.fruitTicks).toBe(540);
  put(run.scene.mouse, at(9, 11), 'left');
  expect(ofType(run.step(), 'fruit')).toMatchObject([{ points: 400 }]);
});

test('a cleared maze fills again, faster and with shorter lanterns', () => {
  const run = begin();
  const { speed, lanternTicks } = run.scene;
  run.scene.dots = new Set([indexOf(at(8, 15))]);
  run.tap('left');
  run.until(({ level }) => level === 2, 120);
  expect(run.scene.dots.size).toBe(166);
  expect(run.scene.speed / speed).toBeCloseTo(1.06);
  expect(lanternTicks - run.scene.lanternTicks).toBe(36);
});

test('gives one extra life, at 10,000 points', () => {
  const run = begin();
  run.scene.score = 9980;
  run.tap('left');
  run.until(({ score }) => score === 9990);
  expect(run.scene.lives).toBe(3);
  run.until(({ score }) => score === 10_020);
  expect(run.scene.lives).toBe(4);
});

test('a bot clears all eight levels, with four ghosts', () => {
  const wins = seeds(6).some((seed) => {
    const { outcome, feats } = game.start({ mode: 'deluxe', seed, bot: 'expert' }).finish(60_000);
    return outcome === 'win' && feats.levels === 8;
  });
  expect(wins).toBe(true);
});
