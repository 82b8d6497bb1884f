import fc from 'fast-check';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { InputState, isAxis } from '#kit/input/tick-input.ts';
import { hashText } from '#kit/run/random.ts';
import { concat, pushVarint } from '#runs/replay/bytes.ts';
import { decodeReplay, encodeReplay } from '#runs/replay/codec.ts';
import { HEADER_WORDS } from '#runs/replay/dictionary.ts';
import { findCode, seal, unseal } from '#runs/replay/envelope.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { readReplayFile, replayFileText } from '#runs/replay/file.ts';
import { packSections, SectionReader } from '#runs/replay/sections.ts';
import { asSeen, faultOf, fixture, forge, HEADER } from './support';

const LINK = fixture('v1-link.txt').trim();
const CODE = LINK.split('#')[1];
const CONTENTS = JSON.parse(fixture('v1-contents.json'));
const TWO_HOURS = 432_000;

describe('format 1', () => {
  test.each(['v1-link.txt', 'v1.gamebar.txt'])('still reads %s', (name) => {
    expect(decodeReplay(fixture(name))).toEqual(CONTENTS);
  });

  test('has the dictionary that its links were packed with', () => {
    expect(hashText(HEADER_WORDS)).toMatchInlineSnapshot(`1664210370`);
  });

  const name = fc.constantFrom('left', 'right', 'fire', 'tap', 'x', 'y2');
  const tickDelta = fc.oneof(fc.nat(1), fc.nat(40), fc.nat(1000));
  const logs = fc
    .array(fc.tuple(tickDelta, name, fc.integer({ min: -200, max: 2000 })), {
      maxLength: 200,
      size: 'max',
    })
    .map((moves) => {
      const state = new InputState();
      let tick = 0;
      return moves.flatMap(([wait, input, number]) => {
        tick += wait;
        const value = isAxis(input) ? Math.max(-1, number) : Math.abs(number % 2);
        return state.apply([input, value]) ? [[tick, input, value]] : [];
      });
    });
  const word = fc.stringMatching(/^[a-z]{1,8}X$/);
  const value = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
    fc.boolean(),
    fc.string(),
  );
  const setups = fc.record({
    gameId: word,
    rulesVersion: fc.nat(),
    mode: fc.constantFrom('classic', 'deluxe'),
    options: fc.dictionary(word, word),
    tuning: fc.dictionary(word, value),
    seed: fc.string({ unit: 'binary', minLength: 1 }),
  });

  test('gives back any run as a scene would see it', () => {
    const property = fc.property(setups, logs, fc.nat(), value, (setup, input, score, changed) => {
      const ticks = (input.at(-1)?.[0] ?? 0) + 1;
      const log = { input, tuning: [[ticks, 'gravity', changed]] };
      const code = encodeReplay({ recording: { setup, log, ticks }, score });
      expect(encodeURIComponent(code)).toBe(code);
      const back = decodeReplay(code);
      expect(back).toMatchObject({ score, recording: { ticks, log: { tuning: log.tuning } } });
      expect(back.recording.setup).toEqual(setup);
      expect(back.recording.log.input).toHaveLength(input.length);
      expect(asSeen(back.recording.log.input)).toEqual(asSeen(input));
      expect(encodeReplay(back)).toBe(code);
    });
    fc.assert(property, { seed: 6, numRuns: 150 });
  });

  test('ignores a header field from a later release', () => {
    expect(decodeReplay(forge({ date: '2031-01-01' }))).toEqual(decodeReplay(forge()));
  });

  test('keeps a name short, and free of characters that reorder the page', () => {
    expect(decodeReplay(forge({ name: ' \u202eAda\n<b> ' })).name).toBe('Ada<b>');
    expect(decodeReplay(forge({ name: '🎮'.repeat(50) })).name).toBe('🎮'.repeat(40));
  });
});

describe('a link that has been through a chat app', () => {
  const wrapped = (joint) => LINK.match(/.{1,37}/g).join(joint);
  test.each(
    Object.entries({
      'line breaks': wrapped('\r\n'),
      'encoded line breaks': wrapped('%0D%0A'),
      'a quoted reply': wrapped('\n> '),
      'zero-width spaces': wrapped('%E2%80%8B'),
      'soft hyphens': wrapped('\u00ad'),
      'a full stop': `${LINK}.`,
      'a sentence around it': `Try #1 (${LINK}), and be quick! #fun`,
      'Markdown escapes': LINK.replace(/[-_.]/g, '\\$&'),
      'every character encoded': CODE.replace(/./g, (c) => `%${c.charCodeAt(0).toString(16)}`),
      'two rounds of encoding': encodeURIComponent(encodeURIComponent(wrapped('\n'))),
      'a tracking parameter': `${LINK}?utm_source=chat`,
      'the address of a race': `https://dev2.example/games/snake#race=${CODE}`,
    }),
  )('still opens with %s', (_, text) => {
    expect(findCode(text)).toBe(CODE);
  });

  test('is called cut short, wherever the cut is', () => {
    for (let length = 1; length < CODE.length; length++) {
      expect(faultOf(CODE.slice(0, length)), `${length}`).toBe('cut-short');
      if (length > 2) expect(faultOf(`${CODE.slice(0, length)}.`), `${length}`).toBe('cut-short');
    }
    expect(faultOf(`${CODE.slice(0, 60)}…${CODE.slice(-20)}`)).toBe('cut-short');
  });

  test('is called edited, whichever character is changed, added or taken out', () => {
    for (let at = 'v1.'.length; at < CODE.length - 1; at++) {
      const [before, after] = [CODE.slice(0, at), CODE.slice(at + 1)];
      const other = CODE[at] === 'Q' ? 'R' : 'Q';
      expect(faultOf(before + other + after), `${at}`).toBe('edited');
      expect(faultOf(before + other + CODE[at] + after), `${at}`).toBe('edited');
      // A checksum that lacks a digit cannot be told from one that was cut.
      if (at < CODE.length - 8) expect(faultOf(before + after), `${at}`).toBe('edited');
    }
  });

  test.each([
    ['newer', CODE.replace('v1.', 'v2.')],
    ['newer', 'v12.anything at all'],
    ['newer', forge({ mode: 'marathon' })],
    ['not-a-replay', 'https://example.com/#top'],
    ['not-a-replay', ''],
  ])('is called %s when it is', (fault, text) => {
    expect(faultOf(text)).toBe(fault);
  });
});

describe('a file', () => {
  const text = replayFileText(CODE);
  const utf16 = (string) => Buffer.from(string, 'utf16le');
  test.each(
    Object.entries({
      'as saved': Buffer.from(text),
      'from Notepad': Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
      'in UTF-16': utf16(`\ufeff${text}`),
      'in big-endian UTF-16': utf16(`\ufeff${text}`).swap16(),
    }),
  )('opens %s', async (_, bytes) => {
    expect(findCode(await readReplayFile(new Blob([bytes])))).toBe(CODE);
  });

  test('that is huge is refused unread', async () => {
    await expect(readReplayFile({ size: 1e9 })).rejects.toMatchObject({ fault: 'too-large' });
  });
});

describe('contents behind a good checksum', () => {
  const framed = (...sections) =>
    seal(
      concat(
        sections.flatMap((packed) => {
          const length = [];
          pushVarint(length, packed.length);
          return [Uint8Array.from(length), packed];
        }),
      ),
    );
  const header = deflateSync(strToU8(JSON.stringify(HEADER)));

  test('may last two hours, and no longer', () => {
    expect(faultOf(forge({ ticks: TWO_HOURS }))).toBeUndefined();
    expect(faultOf(forge({ ticks: TWO_HOURS + 1 }))).toBe('too-long');
    const recording = { ...CONTENTS.recording, ticks: TWO_HOURS + 1 };
    expect(attempt(() => encodeReplay({ recording, score: 0 })).fault).toBe('too-long');
  });

  test('stop being unpacked at 2 MB', () => {
    const bomb = deflateSync(new Uint8Array(20_000_000), { level: 1 });
    const push = vi.spyOn(Inflate.prototype, 'push');
    expect(faultOf(framed(bomb))).toBe('too-large');
    const fed = push.mock.calls.reduce((sum, [chunk]) => sum + chunk.length, 0);
    push.mockRestore();
    expect(fed).toBeLessThan(bomb.length * 0.15);
  });

  test('share those 2 MB between their sections', () => {
    const half = deflateSync(new Uint8Array(1_000_000));
    expect(faultOf(framed(header, half, half))).toBe('too-large');
    expect(faultOf('v1.'.padEnd(3_000_001, 'A'))).toBe('too-large');
  });

  test('cannot keep the unpacker busy with input that yields nothing', () => {
    expect(faultOf(framed(concat([header, new Uint8Array(1_000_000)])))).toBe('malformed');
  });

  test.each(
    Object.entries({
      'input after the last tick': forge({ ticks: 5 }, [5], [2]),
      'a release after the last tick': forge({ ticks: 5 }, [0], [12]),
      'a press of what is down': forge({}, [0, 1], [20, 2]),
      'a pointer off the field': forge({}, [0], [5]),
      'a event with no name': forge({ inputs: [] }, [0], [2]),
      'columns of unequal length': forge({}, [0], [2, 2]),
      'a flood within one tick': forge({}, Array(251).fill(0), Array(251).fill(2)),
      'an endless number': forge({}, Array(9).fill(255), [2]),
      'a negative score': forge({ score: -1 }),
      'a nested tuning value': forge({ tuning: { gravity: { a: 1 } } }),
      'changes out of order': forge({ changes: [9, 8].map((tick) => [tick, 'a', 1]) }),
      'a change before the start': forge({ changes: [[0, 'a', 1]] }),
      'a missing section': framed(header),
    }),
  )('are refused for %s', (_, code) => {
    expect(faultOf(code)).toBe('malformed');
  });

  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), fc.nat(255)), {
    minLength: 1,
    maxLength: 3,
  });
  function mutated(bytes, changes) {
    const copy = [...bytes];
    for (const [at, how, byte] of changes) {
      copy.splice(at % (copy.length + 1), how === 0 ? 0 : 1, ...(how === 1 ? [] : [byte]));
    }
    return Uint8Array.from(copy);
  }

  test('are, after any mutation, refused by name or read as a sound log', () => {
    const payload = unseal(CODE);
    const reader = new SectionReader(payload);
    const sections = [reader.next(), reader.next(), reader.next()];
    const tally = { refused: 0, read: 0 };
    const property = fc.property(edits, fc.nat(3), (changes, where) => {
      const parts = sections.map((part, index) =>
        index === where ? mutated(part, changes) : part,
      );
      const code = seal(where === 3 ? mutated(payload, changes) : packSections(parts));
      const outcome = attempt(() => decodeReplay(code));
      const refused = outcome instanceof ReplayError;
      tally[refused ? 'refused' : 'read']++;
      if (refused) return;
      const { log, ticks } = outcome.recording;
      const times = log.input.map(([tick]) => tick);
      expect(times.every((tick, at) => tick >= (times[at - 1] ?? 0) && tick < ticks)).toBe(true);
    });
    fc.assert(property, { seed: 6, numRuns: 1500 });
    expect(Math.min(tally.refused, tally.read)).toBeGreaterThan(50);
  });

  test('and text that is no replay at all, never crash the decoder', () => {
    const pieces = fc.constantFrom('v1.', '#', '.', '%', '%25', '%E2', 'AAAA', '_', '\n', '\ud800');
    const texts = fc.array(fc.oneof(pieces, fc.string({ unit: 'binary' })));
    const property = fc.property(texts, (parts) => faultOf(parts.join('')) !== undefined);
    fc.assert(property, { seed: 6, numRuns: 1000 });
  });
});
