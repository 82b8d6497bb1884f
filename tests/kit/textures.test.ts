import { expect, onTestFinished, test, vi } from 'vitest';
import { handSteppedFrames } from '../harness/frames';
import { loadGame } from '../harness/games';
import { mount } from '../harness/mount';

const frames = handSteppedFrames();
const snake = await loadGame('snake');

/** Collects the canvases that sprites are painted on. `answer` may refuse them a context. */
function watchSprites(answer = (context) => context) {
  const canvases = [];
  const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
  const spy = vi.spyOn(HTMLCanvasElement.prototype, 'getContext');
  spy.mockImplementation(function (kind, options) {
    const context = getContext.call(this, kind);
    if (!options?.willReadFrequently || !new Error().stack.includes('stage/paint')) return context;
    canvases.push(Object.assign(this, { width: 9, height: 9 }));
    return answer(context, canvases.length);
  });
  onTestFinished(() => spy.mockRestore());
  return { canvases, kept: () => canvases.filter(({ width, height }) => width * height > 0) };
}

test('sprite canvases are freed when they are painted anew, and on leaving', async () => {
  const { canvases, kept } = watchSprites();
  const host = await mount(snake, frames, { setup: snake.setup() });
  const { length } = kept();
  host.bus.emit('retune', { snakeColor: '#123456' });
  await frames.settle();
  expect(canvases.length).toBeGreaterThan(length);
  expect(kept()).toHaveLength(length);
  host.destroy();
  expect(kept()).toEqual([]);
});

test('a refused context is reported, and every canvas is freed', async () => {
  const { canvases, kept } = watchSprites((context, count) => (count < 3 ? context : null));
  const host = await mount(snake, frames, { setup: snake.setup() });
  expect(host.seen.failed.map(({ message }) => message)).toEqual([expect.stringMatching(/memory/)]);
  expect(canvases.length).toBeGreaterThan(2);
  expect(kept()).toEqual([]);
});
