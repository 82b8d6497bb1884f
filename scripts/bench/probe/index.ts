// What the benchmark puts in every page, the baseline's too, before the page's own scripts.
import { afterFrames, inRealFrames, nextTask, step, thaw } from './clock';
import { commits, watchCommits } from './commits';
import { graphics, readPicture } from './graphics';
import * as player from './player';
import * as timings from './timings';

/** Repainting a text costs about as much as drawing this many vertices. */
const VERTICES_PER_UPLOAD = 600;

const tools = {
  ...player,
  ...timings,
  graphics,
  commits,
  watchCommits,
  thaw,
  loaded: timings.ready(location.pathname.startsWith('/baseline') ? undefined : 'menu'),
  /** A timing that was set up before its input. */
  pending: Promise.resolve(NaN),
  wait: (frames: number) => inRealFrames(frames, () => {}),

  /** As Back and Forward do, with no page load. Waits for the page that was there to go. */
  async navigate(url: string): Promise<void> {
    const heading = document.querySelector('h1');
    history.replaceState(history.state, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
    while (heading?.isConnected) await nextTask();
  },

  /** A hash of every pixel, for each of the next frames of a frozen page. */
  async pictures(count: number): Promise<number[]> {
    const hashes: number[] = [];
    while (hashes.length < count) {
      const picture = afterFrames(readPicture);
      step(1);
      hashes.push((await picture).reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0));
    }
    return hashes;
  },

  /** Hurries through a run, and says how much there was to draw at each tick. */
  async survey(ticks: number): Promise<number[]> {
    const loads: number[] = [];
    Object.assign(graphics, { vertices: 0, uploads: 0 });
    await player.skipTo(ticks, undefined, (tick) => {
      const uploads = (graphics.uploads * VERTICES_PER_UPLOAD) / (tick - loads.length);
      while (loads.length < tick) loads.push(graphics.vertices + uploads);
      Object.assign(graphics, { vertices: 0, uploads: 0 });
    });
    return loads;
  },
};

declare global {
  const probe: typeof tools;
}

Object.assign(window, { probe: tools });
