// Plays a recorded run on the play page through key events, on a frozen clock.
import type { Inspection } from '#kit/host/mount.ts';
import { freeze, inRealFrames, nextTask, step } from './clock';
import { graphics, uncounted } from './graphics';

/** The longest frame that the engine takes for play time. */
const MOST_TICKS = 6;

/** Enough for React to render what a button did, and to run the effects of that. */
const SETTLE_TURNS = 6;

export type KeyChange = readonly [tick: number, key: string, down: boolean];

let script: readonly KeyChange[] = [];
let next = 0;
let tick = 0;

type Area = HTMLElement & { inspectRun(): Inspection };
const area = (): Area | null => document.querySelector<Area>('[role=application]');

export const state = (): string | undefined => area()?.dataset.state;
export const inspect = (): Inspection | undefined => area()?.inspectRun();

export const findButton = (name: string): HTMLElement | undefined =>
  [...document.querySelectorAll('button')].find(({ textContent }) => textContent.trim() === name);

export function button(name: string): HTMLElement {
  const found = findButton(name);
  if (!found) throw new Error(`The page has no button "${name}".`);
  return found;
}

async function press(name: string, outcome: string): Promise<void> {
  button(name).click();
  for (let turn = 0; turn < SETTLE_TURNS; turn++) {
    step(0);
    await nextTask();
  }
  if (state() !== outcome) throw new Error(`${name} led to "${state()}", not "${outcome}".`);
}

/** Starts the run afresh, and takes the keys to play it with. */
export async function begin(keys: readonly KeyChange[]): Promise<void> {
  freeze();
  [script, next, tick] = [keys, 0, 0];
  graphics.isMuted = true;
  await press('Restart', 'menu');
  await press('Start Game', 'playing');
  graphics.isMuted = false;
}

function frame(mostTicks: number): void {
  for (let change = script[next]; change?.[0] === tick; change = script[++next]) {
    const [, name, down] = change;
    const letter = name.split('letter:')[1];
    const key = letter ? { key: letter, code: `Key${letter.toUpperCase()}` } : { code: name };
    area()?.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { ...key, bubbles: true }));
  }
  const ticks = Math.min(mostTicks, (script[next]?.[0] ?? Infinity) - tick);
  step(ticks);
  tick += ticks;
}

/** Hurries to a tick with nothing painted. React gets its turn after each frame. */
export async function skipTo(
  goal: number,
  ticksPerFrame = MOST_TICKS,
  onFrame?: (tick: number) => void,
): Promise<void> {
  freeze();
  graphics.isMuted = true;
  while (tick < goal) {
    frame(Math.min(ticksPerFrame, goal - tick));
    onFrame?.(tick);
    await nextTask();
  }
  graphics.isMuted = false;
  if (state() === 'loading') throw new Error(`The game failed: ${area()?.textContent}`);
}

/** Plays one tick in each of the browser's frames, and marks each in the trace. */
export function play(frames: number, mark: string): Promise<void> {
  return uncounted(() =>
    inRealFrames(frames, () => {
      console.timeStamp(mark);
      frame(1);
    }),
  );
}
