import { describe, expect, test } from 'vitest';
import { logPilot } from '#kit/run/pilots.ts';
import { GHOST_ALPHA } from '#kit/stage/scenery.ts';
import { handSteppedFrames } from '../harness/frames';
import { loadGame } from '../harness/games';
import { mount } from '../harness/mount';

const frames = handSteppedFrames();

const ghostsIn = (scene) =>
  scene.children.list
    .flatMap((child) => child.list ?? [])
    .filter(({ visible, alpha }) => visible && alpha === GHOST_ALPHA);

/** Shows one run beside another, paused where both have got to. */
async function race(game, own, rival) {
  const past = own.scene.recording();
  const plan = {
    setup: past.setup,
    pilot: logPilot(past.log),
    past,
    rival: rival.scene.recording(),
  };
  const host = await mount(game, frames, plan);
  // Hit boxes make the picture show the tick itself, not a moment before it.
  host.bus.emit('configure', { showHitBoxes: true });
  frames.step();
  return ghostsIn(host.scene);
}

describe.each([
  ['flappy-bird', 'flap', 20, ({ bird }) => bird.center.y],
  ['dino-runner', 'jump', 49, ({ dino }) => dino.bottom],
])('%s', async (id, action, pause, heightOf) => {
  const game = await loadGame(id);

  test('draws a rival as a ghost at its own height', async () => {
    const [own, rival] = [game.start(), game.start()];
    for (const run of [own, rival]) {
      run.tap(action);
      run.step(pause);
    }
    own.step();
    rival.tap(action);
    expect(heightOf(rival.scene)).not.toBe(heightOf(own.scene));
    expect((await race(game, own, rival)).map(({ y }) => y)).toEqual([heightOf(rival.scene)]);
  });

  test('draws a jump arc in the menu, which follows gravity', async () => {
    const host = await mount(game, frames, { setup: game.setup() });
    const guide = async () => {
      await frames.settle();
      frames.step();
      return [...host.scene.children.list.find(({ type }) => type === 'Graphics').commandBuffer];
    };
    const without = await guide();
    host.bus.emit('configure', { showGuides: true });
    const arc = await guide();
    host.bus.emit('retune', { gravity: 0.4 });
    expect(arc.length).toBeGreaterThan(without.length + 100);
    expect((await guide()).length).toBeGreaterThan(arc.length);
  });
});

describe('car-racing', async () => {
  const game = await loadGame('car-racing');

  test.each([
    ['throttle', 70, (lead) => 520 - lead],
    ['brake', 70, () => 578],
  ])(
    'draws a rival on the %s by its lead after %i ticks, inside the field',
    async (pedal, ticks, place) => {
      const [own, rival] = [0, 1].map(() => game.start({ mode: 'deluxe' }));
      rival.hands.hold(pedal, true);
      for (const run of [own, rival]) run.step(ticks);
      const lead = rival.scene.distance - own.scene.distance;
      expect(Math.abs(lead)).toBeGreaterThan(100);
      const [ghost] = await race(game, own, rival);
      expect(ghost.y).toBeCloseTo(place(lead));
    },
  );
});
