import { expect, test } from 'vitest';
import { keepVisit } from '#pages/auth/keep-visit.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { rememberRun, visitRuns } from '#account/visit.ts';
import { currentNotices } from '#lib/notices.ts';
import { me, myReplay, signUpAda } from '../../account/signed-in';
import { fixture, limitStorage, usedStorage } from '../../account/support';

const state = JSON.parse(fixture('kept-run-v1.json'));

function keepRun({ kept }) {
  rememberRun(kept);
  keepVisit(me().email);
}

test('a kept run of version 1 counts once, with its replay under the new name', async () => {
  signUpAda();
  keepRun(state);
  keepRun(state);
  expect(me()).toMatchObject({ gamesPlayed: 1, highestScore: state.kept.result.score });
  expect(decodeReplay(await myReplay('snake/classic')).name).toBe('Ada');
});

test('a damaged one changes nothing', () => {
  signUpAda();
  keepRun({ kept: { ...state.kept, replay: 'v1.x' } });
  expect(currentNotices().at(-1).text).toMatch(/its run is damaged/);
  expect(me().gamesPlayed).toBe(0);
});

test('a stored visit of version 1 is offered until an account has really stored it', () => {
  const stored = JSON.parse(fixture('visit-v1.json'));
  for (const [key, run] of Object.entries(stored)) sessionStorage.setItem(key, JSON.stringify(run));
  sessionStorage.setItem('gamebar_visit:broken', '{');
  signUpAda();
  const full = limitStorage(usedStorage());
  keepVisit(me().email);
  expect(visitRuns()).toHaveLength(1);
  full.mockRestore();
  keepVisit(me().email);
  expect([visitRuns(), me().highestScore]).toEqual([[], 640]);
});
