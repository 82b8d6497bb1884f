import { expect, test } from 'vitest';
import { keepRun } from '#pages/auth/keep-run.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { me, myReplay, signUpAda } from '../../account/signed-in';
import { fixture } from '../../account/support';

const state = JSON.parse(fixture('kept-run-v1.json'));

test('a kept run of version 1 counts once, with its replay under the new name', async () => {
  signUpAda();
  keepRun(state);
  keepRun(state);
  expect(me()).toMatchObject({ gamesPlayed: 1, highestScore: state.kept.result.score });
  expect(decodeReplay(await myReplay('snake/classic')).name).toBe('Ada');
});

test('a damaged one changes nothing', () => {
  signUpAda();
  expect(() => keepRun({ ...state, kept: { ...state.kept, replay: 'v1.x' } })).toThrow(
    /end is missing/,
  );
  expect(me().gamesPlayed).toBe(0);
});
