import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { SOUND_PRESETS, TAKES, type OwnSound } from '#kit/look/look.ts';
import { soundOf } from '#kit/look/sound-presets.ts';

const PLAIN = { pitch: 0, length: 100, take: 0 };
const textOf = (own: OwnSound) => JSON.stringify(soundOf(own));

describe('sound presets', () => {
  it('gives the notes that links were made with', () => {
    const settings = Array.from({ length: 11 }, (_, take) => ({
      take,
      pitch: take - 5,
      length: 50 + take * 15,
    }));
    const all = SOUND_PRESETS.flatMap((preset) =>
      settings.map((one) => textOf({ preset, ...one })),
    );
    expect(
      createHash('sha256').update(all.join()).digest('hex').slice(0, 16),
    ).toMatchInlineSnapshot(`"c6d6796f2b57db24"`);
  });

  it('doubles the pitch in twelve semitones, and the time at a length of 200', () => {
    expect(soundOf({ ...PLAIN, preset: 'coin' })).toMatchObject([
      { hz: 880, at: 0, length: 0.096 },
      { hz: 1319, at: 0.06, length: 0.26 },
    ]);
    expect(soundOf({ preset: 'coin', pitch: 12, length: 200, take: 0 })).toMatchObject([
      { hz: 1760, at: 0, length: 0.192 },
      { hz: 2637, at: 0.12, length: 0.52 },
    ]);
  });

  it('has twelve different sounds', () => {
    expect(new Set(SOUND_PRESETS.map((preset) => textOf({ ...PLAIN, preset }))).size).toBe(12);
  });

  it.each(SOUND_PRESETS)('changes the timbre of %s with each new take', (preset) => {
    const wavesOf = (take: number) => soundOf({ ...PLAIN, preset, take }).map(({ wave }) => wave);
    for (const take of [0, 1, 2, TAKES.max - 1]) {
      expect(wavesOf(take + 1)).not.toEqual(wavesOf(take));
    }
  });
});
