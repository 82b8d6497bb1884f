/** "Last Orders": a slow swing in F, written for GameBAR. */

export type Voice = 'lead' | 'keys' | 'bass' | 'brush';

export interface Note {
  readonly voice: Voice;
  /** A MIDI note number. */
  readonly pitch: number;
  /** Beats from the start of the bar. */
  readonly at: number;
  readonly beats: number;
  readonly loudness: number;
}

export const SECONDS_PER_BEAT = 60 / 92;
export const BEATS_PER_BAR = 4;
/** Where the second eighth of a beat falls. */
const SWING = 0.62;

/** Two bass notes, then the notes for the keys. */
const CHORDS = {
  F: 'F2 C3 A3 C4 E4 G4',
  F6: 'F2 C3 A3 C4 D4 F4',
  F7: 'F2 C3 A3 C4 Eb4 G4',
  Am7: 'A2 E2 G3 C4 E4',
  Bb: 'Bb2 F2 A3 D4 F4',
  Bbm6: 'Bb2 F2 G3 Db4 F4',
  Dm7: 'D2 A2 A3 C4 F4',
  D7: 'D2 A2 A3 C4 Gb4',
  Gm7: 'G2 D2 Bb3 D4 F4',
  G7: 'G2 D2 B3 D4 F4',
  C7: 'C3 G2 Bb3 D4 E4',
  Cm7: 'C3 G2 Bb3 Eb4 G4',
};

/** A chord and eight eighths of melody: a note, `-` to hold it, or `.` to rest. */
type Bar = readonly [chord: keyof typeof CHORDS, melody: string];

const REST = '. . . . . . . .';

const OPENING: readonly Bar[] = [
  ['F', '. C5 E5 G5 - - E5 -'],
  ['Am7', 'C5 - - A4 - - . .'],
  ['Bb', '. D5 F5 A5 - - F5 -'],
  ['Bbm6', 'Db5 - - G4 - - . .'],
];
const QUESTION: readonly Bar[] = [
  ['Am7', '. A4 C5 E5 - D5 C5 -'],
  ['D7', 'A4 - - C5 - - D5 -'],
  ['Gm7', 'Bb4 - D5 F5 - - A4 -'],
  ['C7', 'G4 - - - - - . .'],
];
const ANSWER: readonly Bar[] = [
  ['Gm7', '. G4 Bb4 D5 - F5 D5 -'],
  ['C7', 'E5 - - G5 - - E5 D5'],
  ['F6', 'F5 - - C5 - D5 A4 -'],
  ['F6', 'F4 - - - - - . .'],
];
const BRIDGE: readonly Bar[] = [
  ['Cm7', 'G5 - - Eb5 - - C5 D5'],
  ['F7', 'Eb5 - C5 A4 - - . .'],
  ['Bb', 'F5 - - D5 - - Bb4 C5'],
  ['Bb', 'D5 - - - - - . .'],
  ['Dm7', 'A5 - - F5 - - D5 E5'],
  ['G7', 'F5 - D5 B4 - - . .'],
  ['Gm7', '. Bb4 D5 F5 - - G5 -'],
  ['C7', 'E5 - - - - - . .'],
];

// The melody sits out the last stretch, so that the loop wears less.
const VAMP = [...OPENING, ...QUESTION].map(([chord]): Bar => [chord, REST]);
const BARS = [OPENING, QUESTION, OPENING, ANSWER, BRIDGE, OPENING, ANSWER, VAMP].flat();

export const BARS_IN_LOOP = BARS.length;

const SCALE = ['C', 'Db', 'D', 'Eb', 'E', 'F', 'Gb', 'G', 'Ab', 'A', 'Bb', 'B'];
const pitchOf = (name: string): number =>
  SCALE.indexOf(name.slice(0, -1)) + 12 * (Number(name.at(-1)) + 1);
const beatOf = (eighth: number): number => Math.floor(eighth / 2) + (eighth % 2) * SWING;

function note(voice: Voice, pitch: number, from: number, to: number, loudness = 1): Note {
  return { voice, pitch, at: beatOf(from), beats: beatOf(to) - beatOf(from), loudness };
}

function melodyNotes(melody: string): Note[] {
  const steps = melody.split(' ');
  return steps.flatMap((step, from) => {
    if (step === '.' || step === '-') return [];
    let to = from + 1;
    while (steps[to] === '-') to++;
    return [note('lead', pitchOf(step), from, to, from % 2 ? 1 : 0.85)];
  });
}

/** The notes of one bar. The count runs on for ever, round the loop. */
export function notesOfBar(count: number): Note[] {
  const [chord, melody] = BARS[count % BARS.length] ?? ['F', REST];
  const [root = 0, fifth = 0, ...keys] = CHORDS[chord].split(' ').map(pitchOf);
  const push = count % 2 ? 5 : 3;
  return [
    ...melodyNotes(melody),
    ...keys.flatMap((pitch) => [note('keys', pitch, 0, push), note('keys', pitch, push, 8, 0.7)]),
    note('bass', root, 0, 3),
    note('bass', fifth, 4, 7, 0.85),
    note('bass', root, 7, 8, 0.6),
    ...[0, 2, 3, 4, 6, 7].map((at) => note('brush', 0, at, at + 1, at % 4 === 2 ? 1 : 0.45)),
  ];
}
