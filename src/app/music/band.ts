import { notesOfBar, SECONDS_PER_BEAT, type Note, type Voice } from './tune';

interface Timbre {
  readonly gain: number;
  /** The strength of each harmonic. The brush has none: it is noise. */
  readonly harmonics?: readonly number[];
  readonly attack: number;
  /** The time constants of the fade while a note is held, and after it. */
  readonly decay: number;
  readonly release: number;
}

const TIMBRES: Readonly<Record<Voice, Timbre>> = {
  lead: { gain: 0.26, harmonics: [1, 0.04, 0, 0.1], attack: 0.008, decay: 0.7, release: 0.15 },
  keys: { gain: 0.075, harmonics: [1, 0.3, 0.1, 0.03], attack: 0.02, decay: 1, release: 0.08 },
  bass: { gain: 0.28, harmonics: [1, 0.5, 0.2, 0.08], attack: 0.012, decay: 0.6, release: 0.05 },
  brush: { gain: 0.06, attack: 0.006, decay: 0.045, release: 0.03 },
};
/** After this many time constants a fade is inaudible. */
const FADE_OUT = 8;

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => Math.random() * 2 - 1));
  return buffer;
}

/** Makes the instruments, and returns a function that has them play a bar at a given time. */
export function createBand(output: AudioNode): (bar: number, time: number) => void {
  const { context } = output;
  const noise = whiteNoise(context);
  const hiss = new BiquadFilterNode(context, { type: 'bandpass', frequency: 6500, Q: 0.8 });
  hiss.connect(output);

  // A soft echo puts the melody in a room.
  const room = new GainNode(context);
  const echo = new DelayNode(context, { delayTime: SECONDS_PER_BEAT });
  room.connect(output);
  room
    .connect(echo)
    .connect(new BiquadFilterNode(context, { frequency: 1800 }))
    .connect(new GainNode(context, { gain: 0.16 }))
    .connect(room);

  const destinations = { lead: room, keys: output, bass: output, brush: hiss };
  const waves = new Map<Voice, PeriodicWave>();
  for (const [voice, { harmonics }] of Object.entries(TIMBRES) as [Voice, Timbre][]) {
    if (harmonics) waves.set(voice, new PeriodicWave(context, { imag: [0, ...harmonics] }));
  }

  function play({ voice, pitch, at, beats, loudness }: Note, barTime: number): void {
    const { gain, attack, decay, release } = TIMBRES[voice];
    const start = barTime + at * SECONDS_PER_BEAT;
    const end = start + beats * SECONDS_PER_BEAT;
    const periodicWave = waves.get(voice);
    const source = periodicWave
      ? new OscillatorNode(context, { periodicWave, frequency: 440 * 2 ** ((pitch - 69) / 12) })
      : new AudioBufferSourceNode(context, { buffer: noise });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain * loudness, start + attack)
      .setTargetAtTime(0, start + attack, decay)
      .setTargetAtTime(0, end, release);
    source.connect(envelope).connect(destinations[voice]);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end + release * FADE_OUT);
  }

  return (bar, time) => notesOfBar(bar).forEach((note) => play(note, time));
}
