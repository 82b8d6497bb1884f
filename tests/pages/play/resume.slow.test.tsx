import { act, fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LiveRun } from '#kit/host/live-run.ts';
import { deviceAccounts } from '#account/storage/accounts.ts';
import { userOf } from '#account/progress/derive.ts';
import { signIn, signUp } from '#account/storage/sign-in.ts';
import { savedRuns, writeSave } from '#runs/saves/save-store.ts';
import { recordFinish } from '#account/storage/record-finish.ts';
import { allStored, limitStorage, otherTabWrites, usedStorage } from '../../account/support';
import { frames } from './open-game';
import { fixture, forge } from '../../runs/support';
import {
  botRun,
  code,
  control,
  area,
  run,
  page,
  dialog,
  ticks,
  press,
  reaches,
  me,
  progress,
  signUpAda,
  saved,
  open,
  begin,
  finish,
} from '../replay/page-support';

describe('Continue', () => {
  /** Plays a little, reloads at `again`, and returns the state that was left. */
  async function interrupt(path, again = path) {
    const app = await open(path);
    await begin();
    const { stateHash } = area().inspectRun();
    app.unmount();
    await open(again);
    return stateHash;
  }
  async function continueToEnd() {
    await press('Continue');
    await reaches('paused');
    await press('Resume');
    await finish();
  }

  test('names the fault of a scene that throws on the way, and keeps the save', async () => {
    await interrupt('/games/snake');
    const fault = vi.spyOn(LiveRun.prototype, 'runTo').mockImplementation(() => {
      throw new Error('The garden is gone.');
    });
    onTestFinished(() => fault.mockRestore());
    await press('Continue');
    await screen.findByText('That run cannot be continued. The garden is gone.');
    expect(saved('')).not.toBeNull();
  });

  test('returns to the same moment, paused, and the run is recorded once', async () => {
    signUpAda();
    const stateHash = await interrupt('/games/snake');
    const key = 'gamebar_run:snake/classic ada@example.com';
    const otherTabsCopy = localStorage.getItem(key);
    expect(control('Continue')).toHaveFocus();
    await press('Continue');
    await reaches('paused');
    expect(area().inspectRun().stateHash).toBe(stateHash);
    expect(control('Resume')).toHaveFocus();
    expect(localStorage.getItem(key)).toBe(otherTabsCopy);
    await press('Resume');
    await finish();
    expect([saved(), Object.keys(progress().bests)]).toEqual([null, ['snake/classic']]);

    await press('Restart');
    act(() => otherTabWrites(key, otherTabsCopy));
    await press('Continue');
    await reaches('paused');
    await press('Resume');
    await reaches('menu');
    await screen.findByText('That run has been finished already.');
    expect(saved()).toBeNull();
    expect(me().gamesPlayed).toBe(1);
  });

  test.each([
    ['seeded', '?seed=friday', /ranked only on that seed/, 1],
    ['raced', `#race=${code()}`, /wins the race.*ranked only on that seed/, 1],
    ['tuned', `#race=${code(botRun({ foodScore: 77 }))}`, /wins the race/, 1],
  ])('keeps a %s run what it was, at any address', async (_, rest, words, played) => {
    signUpAda();
    await interrupt(`/games/snake${rest}`, '/games/snake');
    expect(control('Start Game')).toHaveFocus();
    await continueToEnd();
    expect(dialog()).toHaveTextContent(words);
    expect([me().gamesPlayed, progress().bests]).toEqual([played, {}]);
  });

  test('is offered to, and counts for, only the account that began the run', async () => {
    signUpAda();
    await interrupt('/games/snake');
    act(() => signUp('Bob', 'bob@example.com'));
    expect(screen.queryByText('Continue')).toBeNull();
    act(() => signIn('ada@example.com'));
    await press('Continue');
    await reaches('paused');
    act(() => signIn('bob@example.com'));
    await press('Resume');
    await finish();
    expect(dialog()).toHaveTextContent('This run counts for Ada');
    expect(deviceAccounts().map(userOf)).toMatchObject([
      { username: 'Ada', gamesPlayed: 1 },
      { username: 'Bob', gamesPlayed: 0 },
    ]);
  });

  test('is put away for its owner at logout, behind a fresh menu', async () => {
    signUpAda();
    await open('/games/snake');
    await begin();
    await act(async () => void fireEvent.click(screen.getByLabelText('Logout')));
    await reaches('menu');
    expect(screen.queryByText('Continue')).toBeNull();
    await press('Restart');
    expect(saved().ticks).toBe(20);
  });

  test('leaves nothing behind when another tab deletes its account', async () => {
    signUpAda();
    await open('/games/snake');
    await begin();
    act(() => Object.keys(allStored()).forEach((key) => otherTabWrites(key, null)));
    await reaches('menu');
    window.dispatchEvent(new Event('pagehide'));
    expect(allStored()).toEqual({});
  });

  test('names what it continues, is the default only at its own link, and takes the address along', async () => {
    const own = `/games/snake#race=${code()}`;
    await interrupt(own, `/games/snake#race=${code({ name: 'Alan' })}`);
    expect(control('Start Game')).toHaveFocus();
    expect(page()).toHaveTextContent('Unfinished run (Classic · Race against <i>Grace</i>)');
    await continueToEnd();
    await press('Play Again');
    expect(page()).toHaveTextContent('Race against <i>Grace</i>');
  });

  test('says over the finish dialog that storage is full', async () => {
    signUpAda();
    await open('/games/snake');
    const full = limitStorage(usedStorage());
    onTestFinished(() => full.mockRestore());
    await begin();
    await finish();
    expect(dialog()).toHaveTextContent('storage for this site is full');
  });

  test('pauses a game that nobody is playing', async () => {
    await open('/games/2048?preview=1');
    await begin();
    await act(async () => frames.step(1100, 100));
    expect(area().dataset.state).toBe('playing');
    await act(async () => frames.step(300, 100));
    expect([area().dataset.state, saved('').ticks]).toEqual(['paused', run().ticks]);
  });

  test.each([
    // This sample states a lower score than its input reaches.
    [1, { score: 40 }],
    [2, {}],
  ])('goes on from a save of version %i', async (version, corrections) => {
    const stored = { ...JSON.parse(fixture(`saved-run-v${version}.json`)), ...corrections };
    localStorage.setItem('gamebar_run:snake/classic ', JSON.stringify(stored));
    await open('/games/snake');
    await press('Continue');
    await reaches('paused');
    const { ticks, score } = stored;
    expect(area().inspectRun()).toMatchObject({ score, recording: { ticks } });
  });

  test('goes on from a save whose input is in a part', async () => {
    const stored = JSON.parse(fixture('storage-v2-parts.json'));
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    await open('/games/snake');
    await press('Continue');
    await reaches('paused');
    expect(area().inspectRun()).toMatchObject({ score: 740, recording: { ticks: 10_450 } });
  });

  test('goes on from a save whose word list is in a part', async () => {
    const stored = JSON.parse(fixture('storage-v3-words.json'));
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
    await open('/games/hangman?preview=1');
    await press('Continue');
    await reaches('paused');
    expect(JSON.stringify(run().setup.levels).length).toBeGreaterThan(10_000);
    expect(run().ticks).toBe(20);
  });

  test('is replaced by Start Game, as the menu says', async () => {
    await interrupt('/games/snake');
    const { id } = saved('').record;
    expect(page()).toHaveTextContent('Start Game replaces it.');
    await begin();
    expect(savedRuns('').map(({ record }) => record.id === id)).toEqual([false]);
  });

  test('lists every save, to continue or to discard with Undo', async () => {
    await interrupt('/games/snake');
    const save = saved('');
    act(() => {
      for (const seed of ['a', 'b', 'c', 'd'])
        writeSave({
          ...save,
          at: 1,
          record: { ...save.record, id: seed, source: { kind: 'seed', seed } },
        });
    });
    expect(screen.getAllByRole('button', { name: 'Continue' })).toHaveLength(1);
    await press('All unfinished runs (5)');
    const click = (name) =>
      act(async () => void fireEvent.click(within(dialog()).getByLabelText(name)));
    await click(/^Discard: .*“d”/);
    expect(savedRuns('')).toHaveLength(4);
    await press('Undo');
    await click(/^Continue: .*“d”/);
    await reaches('paused');
    expect(page()).toHaveTextContent('Run on seed “d”');
    expect(savedRuns('')).toHaveLength(5);
  });

  test('saves when the tab is hidden or closed, and forgets on Restart', async () => {
    await open('/games/snake');
    await begin();
    expect(saved('').ticks).toBe(1);
    window.dispatchEvent(new Event('pagehide'));
    expect(saved('').ticks).toBe(20);
    await ticks(5);
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent(document, new Event('visibilitychange'));
    hidden.mockRestore();
    expect(saved('').ticks).toBe(25);
    await press('Restart');
    expect([saved(''), screen.queryByText('Continue')]).toEqual([null, null]);
  });

  test('catches up on Resume with a tab that has played further, and leaves a run that it has finished', async () => {
    signUpAda();
    let app = await open('/games/snake');
    await begin();
    await press('Pause');
    const early = saved();
    await press('Resume');
    await act(async () => frames.step(70));
    app.unmount();
    const late = saved();
    expect(late.ticks).toBeGreaterThan(early.ticks);

    writeSave(early);
    app = await open('/games/snake');
    await press('Continue');
    await reaches('paused');
    act(() => void writeSave(late));
    await press('Resume');
    await screen.findByText('Another tab has played this run on to here.');
    await screen.findByText('Paused');
    expect(run().ticks).toBe(late.ticks);

    const result = { outcome: 'loss', score: 0, ticks: 1, tieBreak: 1, feats: {} };
    act(() => void recordFinish({ record: late.record, recording: run(), result }));
    await press('Resume');
    await reaches('menu');
    await screen.findByText('That run has been finished already.');
  });

  test('does not bring back a run that another tab has finished', async () => {
    await open('/games/snake');
    await begin();
    await press('Pause');
    act(() => otherTabWrites('gamebar_run:snake/classic ', null));
    window.dispatchEvent(new Event('pagehide'));
    expect(saved('')).toBeNull();
  });

  test('reads a save of version 1, and says so when one cannot be continued', async () => {
    const key = 'gamebar_run:snake/classic ';
    const stored = JSON.parse(fixture('saved-run-v1.json'));
    localStorage.setItem(key, JSON.stringify(stored));
    await open('/games/snake');
    expect(page()).toHaveTextContent(
      'Unfinished run (Classic · Daily challenge for Jan 1, 2027): score 20 at 0:05',
    );
    for (const [replay, words] of [
      [stored.replay.slice(0, -3), /Its save is damaged/],
      [forge({ rules: 0 }), /The game has changed since/],
      [forge({ ticks: 5, score: 50 }), /The game has changed since/],
    ]) {
      act(() => otherTabWrites(key, JSON.stringify({ ...stored, replay })));
      await press('Continue');
      await screen.findByText(words);
      await screen.findByText('Start Game');
      expect(saved('').replay).toBe(replay);
    }
    act(() => otherTabWrites(key, '{'));
    expect([area().dataset.state, localStorage.getItem(`${key}_damaged_1`)]).toEqual(['menu', '{']);
  });
});
