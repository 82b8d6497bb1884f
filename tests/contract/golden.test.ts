import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { fieldsOf } from '#kit/tuning/schema.ts';
import { PINS, readGolden, RECORDINGS } from '../../scripts/goldens';
import { asksFor } from '../harness/checks';
import { loadGame, MODES_UNDER_TEST } from '../harness/games';
import { playLink } from '../harness/play-link';

describe.each(MODES_UNDER_TEST)('the golden run of %s, %s', async (id, mode) => {
  const game = await loadGame(id);
  const fields = fieldsOf(game.playable.schema, mode);
  const file = `${id}.${mode}.v${game.entry.rulesVersion}.json`;
  const [recordingFile, pinFile] = [`${RECORDINGS}/${file}`, `${PINS}/${file}`];
  const ifUnreleased =
    `If the mode was never released, delete ${recordingFile} ` + 'and run "npm run golden".';

  function record() {
    const run = game.start({ mode, seed: 'golden', bot: 'regular' });
    const golden = { result: run.finish(), recording: run.scene.recording() };
    writeFileSync(recordingFile, `${JSON.stringify(golden)}\n`);
  }

  function pin() {
    const { recording } = JSON.parse(readFileSync(recordingFile, 'utf8'));
    const tunable = fields.map(([key]) => key).filter((key) => key in recording.setup.tuning);
    const { played } = playLink(game, recording);
    mkdirSync(PINS, { recursive: true });
    writeFileSync(pinFile, `${JSON.stringify({ version: 1, tunable, played })}\n`);
  }

  /** The first release wrote no pins, so a game of that time is held to its recorded result. */
  function unpinned() {
    const { recording, result } = JSON.parse(readFileSync(recordingFile, 'utf8'));
    const { outcome, tieBreak, feats, score } = result;
    return { recording, score, played: { outcome, tieBreak, feats } };
  }
  const isPinned = () => existsSync(pinFile) || asksFor(id, 'pin');

  let golden;
  beforeAll(() => {
    if (process.env.RECORD_GOLDEN && !(existsSync(recordingFile) && existsSync(pinFile))) {
      if (!existsSync(recordingFile)) record();
      pin();
    }
    expect(existsSync(recordingFile), `Run "npm run golden" to write ${file}`).toBe(true);
    golden = isPinned() ? readGolden(file) : unpinned();
  });

  test('plays as it did', () => {
    const { played } = playLink(game, golden.recording);
    const advice =
      'A rule has changed, so shared links would play differently. Hang the new behaviour on a ' +
      `tuning value whose "legacy" gives the old one. ${ifUnreleased}`;
    // A subset match, so that a game may count more feats than it did.
    expect(played, advice).toMatchObject(golden.played);
    expect([played.ticks, played.scores.at(-1)?.[1] ?? 0], advice).toEqual([
      golden.recording.ticks,
      golden.score,
    ]);
  });

  test.runIf(isPinned())('has a legacy value for each field that it lacks', () => {
    const undeclared = fields
      .filter(([key, { kind }]) => kind !== 'color' && !(key in golden.recording.setup.tuning))
      .filter(([, { legacy }]) => legacy === undefined)
      .map(([key]) => key);
    const advice =
      `Older links lack these values. In scenes/${id}/tuning.ts, give each a "legacy": ` +
      `the value under which the game plays as it did before. ${ifUnreleased}`;
    expect(undeclared, advice).toEqual([]);
  });
});
