import type { ZZFX } from 'zzfx';
import { nextTask } from './next-task';

const WAVES = ['sine', 'triangle', 'saw', 'buzz', 'noise', 'square'] as const;

/** One synthesised note. Times are in seconds. */
export interface Note {
  readonly wave: (typeof WAVES)[number];
  readonly hz: number;
  /** The pitch that it has slid to by its end. */
  readonly toHz?: number;
  /** How long it takes to fade out. */
  readonly length: number;
  /** How long after the start of the sound it begins. */
  readonly at?: number;
  /** From 0 to 1. */
  readonly volume?: number;
}

export type Sound = readonly Note[];
export type Sounds<Name extends string = string> = Readonly<Record<Name, Sound>>;

/** Notes one after another, for jingles. */
export function melody(wave: Note['wave'], pitches: readonly number[], gap: number): Sound {
  return pitches.map((hz, index) => ({ wave, hz, length: gap * 2, at: index * gap, volume: 0.7 }));
}

export const WIN_JINGLE = melody('triangle', [523, 659, 784, 1047, 1319], 0.09);
export const LOSE_JINGLE = melody('triangle', [392, 330, 262, 196], 0.13);

const ATTACK = 0.004;
/** Square and saw waves sound much louder than the others at one amplitude. */
const LOUDNESS = { sine: 1, triangle: 1, saw: 0.45, buzz: 0.4, noise: 0.6, square: 0.35 };
/** Copies of one sound closer together than this would only add up to a click. */
const MIN_GAP = 0.03;

let synth: typeof ZZFX | undefined;
const buffers = new WeakMap<Sound, AudioBuffer>();
const lastPlayed = new WeakMap<Sound, number>();

/** Opens the sound device, which takes a few frames. */
async function openSound(): Promise<void> {
  if (synth || typeof AudioContext === 'undefined') return;
  // zzfx opens its AudioContext on import. A game without sound is still a game.
  synth = (await import('zzfx').catch(() => undefined))?.ZZFX;
}

function resume(): void {
  if (synth?.audioContext.state !== 'running') synth?.audioContext.resume().catch(() => {});
}

/** Call it from a key press or a tap: browsers start sound, and restart it, only from those. */
export function wakeSound(): void {
  if (synth) resume();
  else void openSound().then(resume);
}

function render(zzfx: typeof ZZFX, sound: Sound): AudioBuffer {
  const seconds = Math.max(...sound.map(({ at = 0, length }) => at + length + ATTACK));
  const buffer = zzfx.audioContext.createBuffer(
    1,
    Math.ceil(seconds * zzfx.sampleRate),
    zzfx.sampleRate,
  );
  const mixed = buffer.getChannelData(0);
  for (const { wave, hz, toHz = hz, length, at = 0, volume = 1 } of sound) {
    // zzfx slides by 500 Hz a second for each unit.
    const slide = (toHz - hz) / length / 500;
    const level = volume * LOUDNESS[wave];
    const start = Math.floor(at * zzfx.sampleRate);
    zzfx
      .buildSamples(level, 0, hz, ATTACK, 0, length, WAVES.indexOf(wave), 1, slide)
      .forEach((sample, index) => (mixed[start + index] = (mixed[start + index] ?? 0) + sample));
  }
  return buffer;
}

function bufferOf(zzfx: typeof ZZFX, sound: Sound): AudioBuffer {
  const buffer = buffers.get(sound) ?? render(zzfx, sound);
  buffers.set(sound, buffer);
  return buffer;
}

/** Opens the device and synthesises the sounds one at a time, so that no frame of play has to. */
export async function prepareSounds(sounds: Sounds): Promise<void> {
  await nextTask();
  await openSound();
  for (const sound of Object.values(sounds)) {
    if (!synth || buffers.has(sound)) continue;
    await nextTask();
    bufferOf(synth, sound);
  }
}

export function playSound(sound: Sound, volume: number, pitch = 1): void {
  if (!synth || volume <= 0 || synth.audioContext.state !== 'running') return;
  const context = synth.audioContext;
  if (context.currentTime - (lastPlayed.get(sound) ?? -1) < MIN_GAP) return;
  lastPlayed.set(sound, context.currentTime);

  const buffer = bufferOf(synth, sound);
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}
