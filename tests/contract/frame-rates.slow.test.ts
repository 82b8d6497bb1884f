import { describe, expect, test } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { handSteppedFrames } from '../harness/frames';
import { loadGame, MODES_UNDER_TEST } from '../harness/games';
import { shortRun, watch } from './short-run';

const frames = handSteppedFrames();

describe.each(MODES_UNDER_TEST)('%s, %s, in the host', async (id, mode) => {
  const game = await loadGame(id);
  const { recording } = shortRun(game, mode);

  test('gives the same run at 30, 60, 120 and 144 Hz and under jitter', async () => {
    const jitter = new Random('jitter');
    const paces = [30, 60, 120, 144].map((hertz) => () => 1000 / hertz);
    for (const frameMs of [...paces, () => jitter.between(1, 90)]) {
      const host = await watch(game, frames, recording);
      let elapsed = 0;
      while (elapsed < 4000) {
        const ms = frameMs();
        frames.step(1, ms);
        elapsed += ms;
      }
      const { tick } = host.scene;
      expect(Math.abs(tick - Math.min(recording.ticks, elapsed * 0.06))).toBeLessThanOrEqual(1);
      expect(host.handle.inspect().stateHash).toBe(
        game.replay(recording, tick).simulation.stateHash(),
      );
      host.destroy();
    }
  });
});
