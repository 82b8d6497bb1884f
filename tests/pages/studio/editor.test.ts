import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkTuning } from '#kit/tuning/check.ts';
import { fieldsOf } from '#kit/tuning/schema.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import { heldBack } from '#pages/studio/editor/draft.ts';
import { openHistory, reduceHistory } from '#pages/studio/editor/history.ts';
import { readTyped } from '#pages/studio/values/typed-value.ts';
import { defaults, subject } from './support';

const { schema } = subject;
const after = (...actions) => actions.reduce(reduceHistory, openHistory(subject, defaults, {}));
const change = (values, gesture) => ({ type: 'change', values, gesture });
const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];

describe('the history', () => {
  test('takes one drag as one step', () => {
    const [first, second] = [{}, {}];
    const drags = [0.55, 0.7, 0.65, 0.6].map((gravity, index) =>
      change({ gravity }, index < 2 ? first : second),
    );
    expect(after(...drags, undo).running.gravity).toBe(0.7);
    expect(after(...drags, undo, undo).running.gravity).toBe(0.5);
    expect(after(...drags, undo, undo, redo, redo).running.gravity).toBe(0.6);
    expect(after(...drags, undo, change({ gap: 200 }), redo).running.gravity).toBe(0.7);
  });

  test('holds back a bad value, keeps the last good one, and lets others through', () => {
    const { running, draft } = after(
      change({ gap: 140 }),
      change({ gap: 70 }),
      change({ speed: 3 }),
    );
    expect(running).toMatchObject({ gap: 140, speed: 3 });
    expect([...heldBack(subject, running, draft)]).toEqual([
      ['gap', expect.stringContaining('gap is 70, but')],
    ]);
  });

  test('lets a held value in once another makes room for it', () => {
    const wide = [change({ gapMargin: 120 }), change({ gap: 300 }), change({ speed: 99 })];
    expect(after(...wide).running.gap).toBe(150);
    expect(after(...wide, change({ fieldHeight: 800 })).running.gap).toBe(300);
  });

  test('lets a change to the file win over an edit, and keeps the other edits', () => {
    const rebase = { type: 'rebase', defaults: { ...defaults, gravity: 0.55 } };
    const edits = change({ gravity: 0.7, speed: 3 });
    expect(after(edits, rebase).running).toMatchObject({ gravity: 0.55, speed: 3 });
    expect(after(edits, rebase, undo).running.gravity).toBe(0.7);
  });

  test('always runs a good tuning, and explains each value that it does not run', () => {
    const numbers = fieldsOf(schema, 'classic').filter(([, { kind }]) => kind === 'number');
    const anyChange = fc
      .tuple(fc.constantFrom(...numbers), fc.integer({ min: -2, max: 12 }))
      .map(([[key, { min, max }], tenths]) => change({ [key]: min + ((max - min) * tenths) / 10 }));
    const actions = fc.array(fc.oneof(anyChange, anyChange, fc.constantFrom(undo, redo)), {
      minLength: 15,
    });
    const holds = fc.property(actions, (list) => {
      const { running, draft } = after(...list);
      expect(
        checkTuning(schema, 'classic', tunableValues(subject.schema, subject.mode, running)).ok,
      ).toBe(true);
      expect([...heldBack(subject, running, draft).values()]).not.toContain('');
    });
    fc.assert(holds, { seed: 1 });
  });
});

test.each([
  ['gravity', '0,6', 0.6],
  ['gravity', ' .6 ', 0.6],
  ['gravity', '1,125', 1.125],
  ['jump', '−7,5', -7.5],
  ['gap', '160 px', 160],
  ['endDelay', '1,000', 1000],
  ['endDelay', '1.200', 1200],
  ['endDelay', '1 200', 1200],
  ['skyColor', 'F80', '#ff8800'],
  ['gravity', '', ''],
  ['gravity', '0x1', '0x1'],
  ['gravity', '0,5,5', '0,5,5'],
  ['gap', '1 50', '1 50'],
  ['gap', '１５０', 150],
  ['gravity', '０．５', 0.5],
  ['gravity', 'ー０。５', -0.5],
  ['gap', '15²', '15²'],
])('%s typed as "%s" is %j', (key, typed, meant) => {
  expect(readTyped(typed, schema.fields[key])).toBe(meant);
});
