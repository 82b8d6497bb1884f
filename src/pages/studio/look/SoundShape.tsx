import type { ReactNode } from 'react';
import { clamp } from '#kit/run/maths.ts';
import type { Sound } from '#kit/stage/sound.ts';

const [WIDTH, HEIGHT] = [56, 28];
/** The root gives a short sound room beside a long one. */
const xOf = (seconds: number): number => 3 + Math.min(1, Math.sqrt(seconds)) * (WIDTH - 6);
const yOf = (hz: number): number => clamp(HEIGHT - Math.log2(hz / 40) * 4.3, 2, HEIGHT - 2);

/** A sound's notes, with time to the right and pitch upwards. */
export function SoundShape({ sound }: { sound: Sound }): ReactNode {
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
