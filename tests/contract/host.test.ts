import { describe, expect, test } from 'vitest';
import { logPilot } from '#kit/run/pilots.ts';
import { handSteppedFrames } from '../harness/frames';
import { loadGame, MODES_UNDER_TEST } from '../harness/games';
import { mount, pictureOf } from '../harness/mount';
import { shortRun, watch } from './short-run';

const frames = handSteppedFrames();

describe.each(MODES_UNDER_TEST)('%s, %s, in the host', async (id, mode) => {
  const game = await loadGame(id);
  const setup = game.setup({ mode });

  const { recording, result } = shortRun(game, mode);

  test('boots to a drawn menu and then sleeps', async () => {
    const host = await mount(game, frames, { setup });
    expect(host.seen).toMatchObject({ status: 'menu', score: 0, failed: [] });
    expect(host.area.querySelectorAll('canvas')).toHaveLength(1);
    expect(pictureOf(host.scene).length).toBeGreaterThan(50);
    frames.step(3);
    expect(frames.isIdle).toBe(true);
    expect(host.scene.tick).toBe(0);
  });

  test('freezes in a pause and does not catch up afterwards', async () => {
    const host = await watch(game, frames, recording);
    frames.step(60);
    host.bus.emit('pause');
    frames.step();
    const frozen = [host.handle.inspect(), pictureOf(host.scene)];
    frames.step(600);
    expect(frames.isIdle).toBe(true);
    host.bus.emit('configure', {});
    frames.step(1, 10_000);
    expect([host.handle.inspect(), pictureOf(host.scene)]).toEqual(frozen);
    host.bus.emit('resume');
    frames.step(2);
    expect(host.scene.tick).toBe(62);
  });

  test('is fresh after a restart', async () => {
    const host = await mount(game, frames, { setup });
    const fresh = host.handle.inspect();
    host.bus.emit('handOver', { pilot: game.pilot('expert') });
    host.bus.emit('start');
    frames.step(40, 100);
    expect(host.handle.inspect()).not.toEqual(fresh);
    host.bus.emit('restart', { setup });
    await frames.settle();
    expect(host.handle.inspect()).toEqual(fresh);
    expect(host.seen).toMatchObject({ status: 'menu', score: 0 });
  });

  test('finishes exactly once, with the result of a run that has no view', async () => {
    const host = await watch(game, frames, recording);
    host.bus.emit('configure', { speed: 4, showHitBoxes: true, showGuides: true });
    frames.step(Math.ceil(recording.ticks / 24) + 40, 100);
    for (const command of ['pause', 'resume', 'start']) host.bus.emit(command);
    frames.step(20, 100);
    expect(host.seen.failed).toEqual([]);
    expect(host.seen.gameOver).toEqual([{ result, recording }]);
    expect(host.seen).toMatchObject({ status: 'finished', score: result.score });
    expect(frames.isIdle).toBe(true);
  });

  test('drops the pending result on a restart during the end delay', async () => {
    const host = await watch(game, frames, recording);
    host.bus.emit('seek', recording.ticks);
    frames.step(2);
    expect(host.scene.phase).toBe('ending');
    host.bus.emit('restart', { setup });
    await frames.settle();
    frames.step(50, 100);
    expect(host.seen).toMatchObject({ status: 'menu', gameOver: [], failed: [] });
  });

  test('can be shown from any moment, beside a rival', async () => {
    const plan = { setup: recording.setup, pilot: logPilot(recording.log), rival: recording };
    const host = await mount(game, frames, plan);
    for (const share of [0.9, 0.2, 0.5, 1, 0]) {
      const tick = Math.floor(recording.ticks * share);
      host.bus.emit('seek', tick);
      await frames.settle();
      expect(host.seen).toMatchObject({ tick, failed: [], rivalScore: host.seen.score });
      expect(host.handle.inspect().stateHash).toBe(
        game.replay(recording, tick).simulation.stateHash(),
      );
    }
  });

  test('tears down clean', async () => {
    const { phaser } = game.engine;
    const listeners = (emitter) => emitter.eventNames().map((name) => emitter.listenerCount(name));
    const census = () => ({
      scenes: phaser.scene.scenes.length,
      textures: phaser.textures.getTextureKeys(),
      listeners: [phaser.events, phaser.scale, phaser.renderer, phaser.textures].map(listeners),
      canvases: document.querySelectorAll('canvas').length,
    });
    const before = census();
    const host = await mount(game, frames, { setup, pilot: game.pilot('expert'), autoStart: true });
    frames.step(40, 100);
    host.destroy();
    expect(census()).toEqual(before);
    expect(frames.isIdle).toBe(true);
  });
});
