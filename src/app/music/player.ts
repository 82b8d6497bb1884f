import { createBand } from './band';
import { BEATS_PER_BAR, SECONDS_PER_BEAT } from './tune';

/** Full volume, set well under the games' sound effects. */
const FULL_GAIN = 0.4;
const LOOK_AHEAD_SECONDS = 1.5;
const SCHEDULE_EVERY_MS = 500;
/** What browsers accept as permission to start sound. */
const GESTURES = ['pointerup', 'touchend', 'keydown'];

let volume = 1;
let master: GainNode | undefined;

/** From 0 to 1. It applies at once, and to later starts. */
export function setMusicVolume(level: number): void {
  volume = Math.min(Math.max(level || 0, 0), 1);
  master?.gain.setTargetAtTime(volume * FULL_GAIN, master.context.currentTime, 0.05);
}

/** Plays the loop until the returned function is called, but never in a hidden tab. */
export function startMusic(): () => void {
  if (typeof AudioContext === 'undefined') return () => {};
  const context = new AudioContext({ latencyHint: 'playback' });
  const output = new GainNode(context, { gain: volume * FULL_GAIN });
  output.connect(context.destination);
  master = output;
  const playBar = createBand(output);
  let bar = 0;
  let barTime = 0;

  function schedule(): void {
    if (context.state !== 'running') return;
    // After a stall, go on from now rather than play the missed bars all at once.
    if (barTime <= context.currentTime) barTime = context.currentTime + 0.1;
    while (barTime < context.currentTime + LOOK_AHEAD_SECONDS) {
      playBar(bar++, barTime);
      barTime += BEATS_PER_BAR * SECONDS_PER_BEAT;
    }
  }

  function followPage(): void {
    // A refusal only means that the browser wants a gesture first, and the next one tries again.
    if (document.hidden) context.suspend().catch(() => {});
    else context.resume().then(schedule, () => {});
  }

  const timer = setInterval(schedule, SCHEDULE_EVERY_MS);
  const events = ['visibilitychange', ...GESTURES];
  for (const type of events) document.addEventListener(type, followPage, true);
  followPage();

  return () => {
    clearInterval(timer);
    for (const type of events) document.removeEventListener(type, followPage, true);
    if (master === output) master = undefined;
    void context.close();
  };
}
