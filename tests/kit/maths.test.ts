import { expect, test } from 'vitest';
import { unitVector } from '#kit/run/maths.ts';
import { Random } from '#kit/run/random.ts';

test('unitVector agrees with the sine and cosine', () => {
  for (let degrees = -180; degrees <= 180; degrees += 7.5) {
    const { x, y } = unitVector(degrees);
    expect(x).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 12);
    expect(y).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 12);
  }
});

test('the first shuffle of similar seeds is even', () => {
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const order = new Random(`seed-${seed}`).shuffled(['a', 'b', 'c']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
