import { expect, test, vi } from 'vitest';
import { handSteppedFrames } from '../harness/frames';
import { loadGame } from '../harness/games';
import { mount } from '../harness/mount';

const frames = handSteppedFrames();
const bricks = await loadGame('brick-breaker');
const snake = await loadGame('snake');

const play = (game, more) => mount(game, frames, { setup: game.setup(), autoStart: true, ...more });
const logged = (host) =>
  host.handle.recording().log.input.map(([, name, value]) => `${name}:${value}`);

test.each([
  ['Caps Lock', 'W'],
  ['AZERTY', 'z'],
  ['Cyrillic', 'ц'],
])('steering follows the key position with %s', async (_layout, key) => {
  const host = await play(snake);
  host.keyDown('KeyW', { key });
  frames.step();
  expect(logged(host)).toEqual(['up:1']);
});

test.each(['ctrlKey', 'metaKey', 'altKey'])(
  'leaves shortcuts with %s to the browser',
  async (modifier) => {
    const host = await play(snake);
    for (const code of ['KeyD', 'KeyP'])
      expect(host.keyDown(code, { [modifier]: true }).defaultPrevented).toBe(false);
    frames.step();
    expect(host.seen).toMatchObject({ status: 'playing', waiting: true });
  },
);

test('an action stays held until the last of its keys is up', async () => {
  const host = await play(bricks);
  host.keyDown('ArrowLeft');
  host.keyDown('KeyA');
  host.keyUp('ArrowLeft');
  frames.step(2);
  expect([...host.handle.activeInput().keys()]).toEqual(['left']);
  host.keyUp('KeyA');
  frames.step();
  expect(host.handle.activeInput().size).toBe(0);
});

test('nothing is stuck after a key is let go in another window', async () => {
  const host = await play(bricks);
  host.keyDown('ArrowLeft');
  frames.step(3);
  window.dispatchEvent(new Event('blur'));
  expect(host.seen.status).toBe('paused');
  const { paddle } = host.handle.inspect().state;
  host.bus.emit('resume');
  frames.step(90);
  expect(host.scene.tick).toBeGreaterThan(30);
  expect(host.handle.inspect().state.paddle).toEqual(paddle);
});

test('hiding the tab pauses, and Resume holds for a count-in of under a second', async () => {
  const host = await play(snake);
  host.keyDown('ArrowUp');
  frames.step(5);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  hidden.mockRestore();
  frames.step(1, 10_000);
  expect(host.seen).toMatchObject({ status: 'paused', tick: 5 });

  host.keyDown('Escape');
  expect(host.seen).toMatchObject({ status: 'playing', countIn: 3 });
  frames.step(40);
  expect(host.seen.tick).toBe(5);
  frames.step(19);
  expect(host.seen.countIn).toBe(0);
  expect(host.seen.tick).toBeGreaterThan(5);
});

test('a stall of ten seconds plays at most six ticks', async () => {
  const host = await play(snake);
  host.keyDown('ArrowUp');
  frames.step(1, 10_000);
  expect(host.seen.tick).toBe(6);
});

test('the picture moves on every frame at 144 Hz', async () => {
  const host = await play(bricks);
  host.keyDown('Space');
  frames.step(3);
  const heights = Array.from({ length: 30 }, () => {
    frames.step(1, 1000 / 144);
    const drawn = host.scene.children.list.flatMap((child) => child.list ?? []);
    return drawn.findLast(({ visible }) => visible).y;
  });
  expect(new Set(heights).size).toBe(30);
});

test('a value is reported only when it changes', async () => {
  const host = await play(snake);
  const reports = vi.fn();
  for (const name of ['status', 'score', 'hud', 'countIn']) host.bus.on(name, reports);
  host.keyDown('ArrowUp');
  frames.step(40);
  expect(host.seen.tick).toBe(40);
  expect(reports).not.toHaveBeenCalled();
});

test('a scene that throws is reported once, and the engine can run the next game', async () => {
  const host = await play(snake);
  host.scene.play = () => {
    throw new Error('Out of apples');
  };
  host.keyDown('ArrowUp');
  frames.step(5);
  expect(host.seen.failed.map(({ message }) => message)).toEqual(['Out of apples']);
  expect(snake.engine.phaser.scene.scenes).toEqual([]);

  const next = await play(bricks);
  next.keyDown('Space');
  frames.step(5);
  expect(next.seen).toMatchObject({ tick: 5, failed: [] });
});

test('reduced motion drops shake and particles', async () => {
  const drawn = [];
  for (const reducedMotion of [false, true]) {
    const host = await play(snake);
    host.bus.emit('configure', { reducedMotion });
    host.keyDown('ArrowUp');
    while (!host.scene.result) frames.step();
    frames.step(3);
    const [particles] = host.scene.children.list.filter(({ depth, list }) => list && depth >= 1000);
    drawn.push({
      particles: particles.list.length > 0,
      shaken: host.scene.cameras.main.scrollX !== host.scene.field.x,
    });
    host.destroy();
  }
  expect(drawn).toEqual([
    { particles: true, shaken: true },
    { particles: false, shaken: false },
  ]);
});

test('a run with a tick limit ends on that very tick, however long the frames are', async () => {
  const host = await play(snake, { pilot: snake.pilot('expert'), tickLimit: 100 });
  frames.step(30, 100);
  const { score } = snake.replay(host.handle.recording()).scene;
  expect(host.seen.status).toBe('finished');
  expect(host.seen.gameOver).toMatchObject([{ result: { outcome: 'timeout', ticks: 100, score } }]);
});
