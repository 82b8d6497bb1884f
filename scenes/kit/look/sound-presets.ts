// Links hold a preset, a pitch, a length and a take, so the notes that these give must never change.
import type { Note, Sound } from '../stage/sound';
import type { OwnSound, SoundPreset } from './look';

type Wave = Note['wave'];

/** What a take varies. Each has its own period, so one take never sounds like the next. */
interface Take {
  /** One of three timbres. */
  wave: (...waves: [Wave, Wave, Wave]) => Wave;
  /** Semitones above the root, from one of five chords. */
  chord: readonly [number, number, number];
  /** How far a note slides, as a share of its usual distance. */
  bend: number;
  /** The time between notes, as a share of the usual time. */
  pace: number;
}

const CHORDS = [
  [4, 7, 12],
  [5, 9, 12],
  [7, 12, 16],
  [2, 7, 14],
  [3, 8, 15],
] as const;
const BENDS = [1, 1.35, 0.7, 1.15, 0.55, 1.5, 0.85];
const PACES = [1, 0.8, 1.2, 0.9, 1.3, 0.75, 1.1, 0.85, 1.25, 0.95, 1.15];

function takeOf(take: number): Take {
  return {
    wave: (...waves) => waves[take % waves.length] ?? waves[0],
    chord: CHORDS[take % CHORDS.length] ?? CHORDS[0],
    bend: BENDS[take % BENDS.length] ?? 1,
    pace: PACES[take % PACES.length] ?? 1,
  };
}

const up = (hz: number, semitones: number): number => hz * 2 ** (semitones / 12);

function slide(wave: Wave, hz: number, semitones: number, length: number, volume: number): Note {
  return { wave, hz, toHz: up(hz, semitones), length, volume };
}

/** Notes one after another, of which the last rings on. */
function tune(wave: Wave, root: number, steps: number[], gap: number, ring: number): Note[] {
  return steps.map((step, index) => ({
    wave,
    hz: up(root, step),
    at: index * gap,
    length: index === steps.length - 1 ? ring : gap * 1.6,
    volume: 0.6,
  }));
}

const PRESETS: Record<SoundPreset, (take: Take) => Note[]> = {
  blip: ({ wave, chord, pace }) => [
    slide(wave('square', 'sine', 'triangle'), up(660, chord[0]), 1, 0.07 * pace, 0.6),
  ],
  coin: ({ wave, chord, pace }) =>
    tune(wave('square', 'triangle', 'sine'), 880, [0, chord[1]], 0.06 * pace, 0.26),
  jump: ({ wave, bend, pace }) => [
    slide(wave('square', 'triangle', 'saw'), 240, 19 * bend, 0.18 * pace, 0.65),
  ],
  laser: ({ wave, bend, pace }) => [
    slide(wave('saw', 'square', 'triangle'), 1500, -28 * bend, 0.16 * pace, 0.55),
    slide('sine', 2200, -24 * bend, 0.08 * pace, 0.2),
  ],
  pop: ({ wave, chord, bend }) => [
    slide(wave('sine', 'triangle', 'square'), up(280, chord[0]), 20 * bend, 0.06, 0.75),
    slide('noise', 1400, 0, 0.02, 0.25),
  ],
  thud: ({ wave, bend, pace }) => [
    slide(wave('triangle', 'sine', 'square'), 190, -17 * bend, 0.15 * pace, 0.75),
    slide('noise', 180, 0, 0.05 * pace, 0.35),
  ],
  boom: ({ wave, bend, pace }) => [
    slide('noise', 280, -26 * bend, 0.6 * pace, 0.8),
    slide(wave('sine', 'saw', 'square'), 130, -18 * bend, 0.45 * pace, 0.5),
  ],
  boing: ({ wave, bend, pace }) =>
    [0.65, 0.4, 0.22].map((volume, bounce) => ({
      ...slide(wave('triangle', 'sine', 'saw'), up(170, bounce * 4), 14 * bend, 0.14, volume),
      at: bounce * 0.11 * pace,
    })),
  chime: ({ wave, chord, pace }) =>
    [0, chord[1], chord[2]].map((step, index) => ({
      wave: wave('sine', 'triangle', 'square'),
      hz: up(1047, step),
      at: index * 0.08 * pace,
      length: 0.55,
      volume: 0.35,
    })),
  warble: ({ wave, chord: [step], pace }) =>
    tune(wave('sine', 'triangle', 'square'), 620, [0, step, 0, step, 0, step], 0.055 * pace, 0.1),
  fanfare: ({ wave, chord, pace }) =>
    tune(
      wave('square', 'triangle', 'saw'),
      392,
      [0, ...chord, chord[1], chord[2]],
      0.1 * pace,
      0.4,
    ),
  sigh: ({ wave, bend, pace }) =>
    [0.2, 0.2, 0.5].map((length, index) => ({
      ...slide(
        wave('triangle', 'saw', 'sine'),
        up(392, -3 * index),
        -10 * length * bend,
        length,
        0.7,
      ),
      at: index * 0.19 * pace,
    })),
};

/** Browsers differ in the last digits of a power. */
const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** The notes of a variant's own sound. Keep the result: a sound is synthesised once for each list. */
export function soundOf({ preset, pitch, length, take }: OwnSound): Sound {
  const hertz = (hz: number): number => Math.round(up(hz, pitch));
  const seconds = (time: number): number => rounded((time * length) / 100);
  return PRESETS[preset](takeOf(take)).map((note) => ({
    ...note,
    hz: hertz(note.hz),
    toHz: hertz(note.toHz ?? note.hz),
    at: seconds(note.at ?? 0),
    length: seconds(note.length),
  }));
}
