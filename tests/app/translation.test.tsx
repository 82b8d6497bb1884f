import { render } from '@testing-library/react';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { surviveTranslation } from '#lib/survive-translation.ts';
import { translate } from '../harness/translator';

/** Each place holds nothing, a bare text or an element, and may change to any of them. */
const place = fc.tuple(
  fc.constantFrom('none', 'text', 'text', 'element'),
  fc.constantFrom('a', 'b', ' '),
);
const line = fc.oneof(
  { weight: 9, arbitrary: fc.array(place, { minLength: 5, maxLength: 5 }) },
  fc.constant('sole text'),
);
const translation = fc.constantFrom(
  undefined,
  'replace',
  'insert',
  'join',
  'wrap',
  'safari',
  'safari',
  'firefox',
  'firefox',
);

function Line({ of }) {
  if (typeof of === 'string') return <p>{of}</p>;
  const [a, b, c, d, e] = of.map(([kind, text], at) => {
    const words = text === ' ' ? text : `${text}${at}`;
    return {
      none: null,
      text: words,
      element: (
        <b key={at}>
          {text}
          {at}
        </b>
      ),
    }[kind];
  });
  return (
    <p>
      {a}
      {b}
      {c}
      {d}
      {e}
    </p>
  );
}

async function expectSameAsUntranslated(steps, guard) {
  const [plain, translated] = [render(null), render(null)];
  guard(translated.container);
  try {
    for (const [of, how] of steps) {
      for (const view of [plain, translated]) view.rerender(<Line of={of} />);
      expect(translated.container.textContent.toLowerCase()).toBe(plain.container.textContent);
      await Promise.resolve();
      if (how) translate(translated.container, how);
      await Promise.resolve();
    }
  } finally {
    for (const view of [plain, translated]) view.container.remove();
  }
}

it('keeps any translated text up to date and in order', async () => {
  const steps = fc.array(fc.tuple(line, translation), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(steps, (given) => expectSameAsUntranslated(given, surviveTranslation)),
    { seed: 1, numRuns: 100 },
  );
});

it.each(['replace', 'safari', 'firefox'])(
  'is needed: without it, text goes stale (%s)',
  async (how) => {
    const saying = (text) => [['text', 'a'], ['text', text], ...Array(3).fill(['element', 'a'])];
    const steps = [[saying('a'), how], [saying('b')]];
    await expectSameAsUntranslated(steps, surviveTranslation);
    await expect(expectSameAsUntranslated(steps, () => {})).rejects.toThrow(/a0a1.*a0b1/);
  },
);
