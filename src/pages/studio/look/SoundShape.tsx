import type { ReactNode } from 'react';
import type { Sound } from '#kit/stage/sound.ts';

const [WIDTH, HEIGHT] = [56, 28];
/** The octaves that fill the picture's height, unless the sound spans more. */
const LEAST_OCTAVES = 0.8;

/** A sound's notes, with time to the right and pitch upwards. */
export function SoundShape({ sound }: { sound: Sound }): ReactNode {
  const octaves = sound.flatMap(({ hz, toHz = hz }) => [hz, toHz]).map(Math.log2);
  const [low, high] = [Math.min(...octaves), Math.max(...octaves)];
  const seconds = Math.max(...sound.map(({ at = 0, length }) => at + length));
  // The root gives a short sound room beside a long one.
  const width = Math.min(1, Math.sqrt(seconds * 1.5)) * (WIDTH - 6);
  const xOf = (time: number): number => WIDTH / 2 + (time / seconds - 0.5) * width;
  const yOf = (hz: number): number =>
    HEIGHT / 2 -
    ((Math.log2(hz) - (low + high) / 2) / Math.max(LEAST_OCTAVES, high - low)) * (HEIGHT - 8);
  return (
    <svg aria-hidden width={WIDTH} height={HEIGHT} stroke="currentColor" strokeLinecap="round">
      {sound.map(({ wave, hz, toHz = hz, at = 0, length }, index) => (
        <path
          key={index}
          d={`M${xOf(at)} ${yOf(hz)}L${xOf(at + length)} ${yOf(toHz)}`}
          strokeWidth={2.5}
          strokeDasharray={wave === 'noise' ? '0 4' : undefined}
        />
      ))}
    </svg>
  );
}
