declare module 'zzfx' {
  export const ZZFX: {
    readonly sampleRate: number;
    readonly audioContext: AudioContext;
    /** Volume, randomness, frequency, attack, sustain, release, shape, shape curve, slide. */
    buildSamples(...parameters: number[]): number[];
  };
}
