import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { logPilot } from '../../scenes/kit/run/pilots';
import { setupFor, Simulation } from '../../scenes/kit/run/simulation';
import { deleteAccount, progressOf } from '../../src/account/storage/accounts';
import { accountExists, signIn, signUp } from '../../src/account/storage/session';
import { userStore } from '../../src/account/user-store';
import { findGame } from '../../src/app/catalogue';
import { codeOf } from '../../src/replay/code-of';
import { decodeReplay } from '../../src/replay/format/codec';
import { replayFileText } from '../../src/replay/format/file';
import { runSlot } from '../../src/resume/saved-run';
import { limitStorage, otherTabWrites, usedStorage } from '../account/support';
import { loadGame } from '../harness/games';
import { renderApp } from '../harness/render';
import { frames } from '../play/open-game';
import { fixture, forge } from './support';

// Snake is every day's game here, so that one quick run serves all the tests.
vi.mock('../../src/daily/daily', async (original) => ({
  ...(await original()),
  dailyGame: () => findGame('snake'),
}));

const snake = await loadGame('snake');

/** A bot scores, and then lets go of the keys. */
function botRun(tuning = {}) {
  const plain = setupFor(snake.entry, snake.playable, { seed: 'course' });
  const setup = { ...plain, tuning: { ...plain.tuning, ...tuning } };
  const run = new Simulation(snake.engine.phaser, snake.playable, setup, snake.pilot('expert'));
  while (run.scene.score === 0) run.step();
  run.handOver(logPilot({ input: [], tuning: [] }));
  const { scene } = run.runTo(36_000);
  const replay = { recording: scene.recording(), score: scene.score, name: '<i>Grace</i>' };
  run.destroy();
  return replay;
}
const GRACE = botRun();
const code = (changes) => codeOf(snake.playable, { ...GRACE, ...changes });

// Queries by role are slow on a whole page.
const control = (text) => screen.getByText(text, { selector: 'button, a, button *' });
const area = () => document.querySelector('[role=application]');
const run = () => area().inspectRun().recording;
const page = () => document.querySelector('main');
const dialog = () => document.querySelector('dialog');
const ticks = (count) => act(async () => frames.step(count));
const press = (text) => act(async () => void fireEvent.click(control(text)));
const reaches = (state) =>
  waitFor(() => {
    frames.step(1, 0);
    expect(area()).toHaveAttribute('data-state', state);
  });
const me = () => userStore.read();
const progress = () => progressOf(me());
const signUpAda = () => signUp('Ada', 'ada@example.com');
const saved = (account = 'ada@example.com') => runSlot('snake', 'classic', account).read();

async function open(path, state = 'menu') {
  const app = renderApp(path);
  await reaches(state);
  await act(() => vi.dynamicImportSettled());
  return app;
}

async function begin() {
  await press('Start Game');
  fireEvent.keyDown(area(), { code: 'ArrowUp', key: 'ArrowUp' });
  await ticks(20);
}

async function finish() {
  for (let second = 0; second < 60 && !dialog(); second++)
    await act(async () => frames.step(10, 100));
  frames.step(1, 400);
  await act(() => vi.dynamicImportSettled());
}

async function seekTo(tick) {
  fireEvent.change(screen.getByLabelText('Position'), { target: { value: tick } });
  await waitFor(() => expect(run().ticks).toBe(tick));
}

describe('the replay page', () => {
  test('verifies the score, plays at any speed, seeks both ways, and records nothing', async () => {
    signUpAda();
    await open(`/replay#${code()}`, 'playing');
    await screen.findByText('Verified');
    expect(page()).toHaveTextContent(`<i>Grace</i> scored ${GRACE.score}`);
    await ticks(2);
    expect(document.querySelectorAll('[data-lit=true]')).toHaveLength(1);
    for (const [speed, reached] of [
      ['4', 42],
      ['0.5', 47],
    ]) {
      fireEvent.change(screen.getByLabelText('Speed'), { target: { value: speed } });
      await ticks(10);
      expect(run().ticks).toBe(reached);
    }
    const at47 = area().inspectRun().stateHash;
    fireEvent.keyDown(area(), { key: ' ', code: 'Space' });
    await seekTo(GRACE.recording.ticks - 1);
    expect(screen.getByLabelText('Score')).toHaveTextContent(String(GRACE.score));
    await seekTo(47);
    expect([area().dataset.state, area().inspectRun().stateHash]).toEqual(['paused', at47]);

    await seekTo(GRACE.recording.ticks);
    fireEvent.click(screen.getByLabelText('Play'));
    expect(run().ticks).toBe(0);
    await act(async () => frames.step(GRACE.recording.ticks, 100));
    expect(page()).toHaveTextContent('End of the replay');
    expect(me().gamesPlayed).toBe(0);
  });

  test('shows a score that playback does not give as not verified, and will not race it', async () => {
    const app = renderApp(`/games/snake#race=${code({ score: 9999 })}`);
    await screen.findByText('Not verified');
    expect(app.url()).toMatch(/^\/replay#v1\./);
    expect(page()).toHaveTextContent(new RegExp(`claims 9999.*with a score of ${GRACE.score}\\.`));
    expect(screen.queryByText('Beat this run')).toBeNull();
    expect(control('Take over from here')).toBeDisabled();
  });

  test('seeks across a long run in strides, forwards and back', async () => {
    await open(`/replay#${forge({ game: 'tic-tac-toe', ticks: 40_000 })}`, 'playing');
    await seekTo(39_000);
    await seekTo(20_000);
    expect(page()).toHaveTextContent('5:33 / 11:06');
  });

  test('stops a log that ends before its run does', async () => {
    await open(`/replay#${forge({ ticks: 5 })}`, 'playing');
    await ticks(30);
    expect([area().dataset.state, run().ticks]).toEqual(['paused', 5]);
    await screen.findByText(/before the run has ended/);
  });

  test.each([
    [{ rules: 0 }, /earlier rules/],
    [{ tuning: { gridSize: 1e6 } }, /gridSize is 1000000, but/],
  ])('shows the recorded score, and no playback, for %j', async (header, notice) => {
    renderApp(`/replay#${forge({ ...header, score: 420 })}`);
    await screen.findByText(notice);
    expect(page()).toHaveTextContent('Recorded score420 (not verified)');
    expect(area()).toBeNull();
  });

  test.each([
    ['was cut short', `#${code().slice(0, -20)}`],
    ['was edited', `#${code().replace('v1.', 'v1.A')}`],
    ['was made by a newer version', '#v2.abc'],
    ['is of an unknown game', `#${forge({ game: 'chess' })}`],
    ['is too long', `%23${forge({ ticks: 1e9 })}`],
  ])('says when a link %s', async (words, rest) => {
    renderApp(`/replay${rest}`);
    await screen.findByText(`This replay ${words}`, { selector: 'h1' });
  });

  test('opens a file, also one too long for an address, after refusing a wrong one', async () => {
    const app = renderApp('/replay');
    const picker = await screen.findByLabelText('Replay file');
    await app.user.upload(picker, new File(['{"a":1}'], 'backup.json'));
    await screen.findByText(/^This is not a replay/);
    const noise = Array.from({ length: 1500 }, (_, n) => [`k${(n * 2654435761) % 2 ** 32}`, n]);
    const long = forge({ tuning: Object.fromEntries(noise), score: 7 });
    await app.user.upload(picker, new File([replayFileText(long)], 'long.gamebar.txt'));
    await screen.findByText(/claims 7/);
    expect(app.url()).toBe('/replay');
    fireEvent.click(screen.getByLabelText('Share'));
    expect(dialog()).toHaveTextContent(/too long for a link.*Save as File/);
    expect(screen.queryByText('Copy Link')).toBeNull();
  });
});

describe('a race', () => {
  test('is on the same seed, ranks only in its challenge, and offers a link back', async () => {
    signUpAda();
    await open(`/replay#${code()}`, 'playing');
    await press('Beat this run');
    await reaches('menu');
    expect(screen.queryByText('Deluxe')).toBeNull();
    await begin();
    expect(run().setup).toEqual(GRACE.recording.setup);
    expect(screen.getByLabelText('Rival')).toHaveTextContent(/^0$/);
    await finish();
    expect(dialog()).toHaveTextContent(
      `<i>Grace</i> wins the raceYou 0 · <i>Grace</i> ${GRACE.score}`,
    );
    expect([progress().bests, Object.keys(progress().challenges)]).toEqual([
      {},
      ['snake/classic#course'],
    ]);
    await press('Challenge Back');
    const back = decodeReplay(screen.getByLabelText('Link').value);
    expect(back).toMatchObject({ name: 'Ada', score: 0, recording: { setup: { seed: 'course' } } });
  });

  test('on other tuning uses that tuning, and counts for nothing', async () => {
    signUpAda();
    await open(`/games/snake#race=${code(botRun({ foodScore: 77 }))}`);
    await begin();
    expect(run().setup.tuning.foodScore).toBe(77);
    await finish();
    expect(me().gamesPlayed).toBe(0);
  });

  test('taken over goes on from that moment, paused, and is assisted', async () => {
    signUpAda();
    await open(`/replay#${code()}`, 'playing');
    await screen.findByText('Verified');
    const moment = GRACE.recording.ticks - 2;
    await seekTo(moment);
    const { stateHash } = area().inspectRun();
    await press('Take over from here');
    await waitFor(() => {
      frames.step(1, 0);
      expect(page()).toHaveTextContent('Paused');
    });
    expect(area().inspectRun().stateHash).toBe(stateHash);
    await press('Resume');
    await finish();
    expect(dialog()).toHaveTextContent(/A dead heat.*you had help.*An assisted run/);
    expect([me().gamesPlayed, progress().bests, progress().challenges]).toEqual([1, {}, {}]);
    await press('Play Again');
    expect(run().ticks).toBe(0);
  });

  test('against one’s own best starts from the profile', async () => {
    signUpAda();
    const app = await open('/games/snake');
    await begin();
    await finish();
    const { setup } = run();
    expect(decodeReplay(control('Watch Replay').href).recording.setup.seed).toBe(setup.seed);
    await act(async () => app.navigate('/profile?tab=games'));
    const watch = await screen.findByText('Watch');
    expect(decodeReplay(watch.href).recording.setup.seed).toBe(setup.seed);
    await press('Race');
    await reaches('menu');
    expect(page()).toHaveTextContent('Your earlier run scored 0');
    expect(run().setup).toEqual(setup);
  });
});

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
    await continueToEnd();
    expect(dialog()).toHaveTextContent('This run has been counted already');
    expect(me().gamesPlayed).toBe(1);
  });

  test.each([
    ['seeded', '?seed=friday', /ranked only on that seed/, 1],
    ['raced', `#race=${code()}`, /wins the race.*ranked only on that seed/, 1],
    ['tuned', `#race=${code(botRun({ foodScore: 77 }))}`, /wins the race/, 0],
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
    expect(me()).toMatchObject({ username: 'Bob', gamesPlayed: 0 });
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
    expect(page()).toHaveTextContent('Unfinished daily challenge: score 20 at 0:05');
    for (const [replay, words] of [
      [stored.replay.slice(0, -3), /its save is damaged/],
      [forge({ rules: 0 }), /the game has changed since/],
      [forge({ ticks: 5, score: 50 }), /the game has changed since/],
    ]) {
      act(() => otherTabWrites(key, JSON.stringify({ ...stored, replay })));
      await press('Continue');
      await waitFor(() => expect(saved('')).toBeNull());
      await screen.findByText(words);
    }
    act(() => otherTabWrites(key, '{'));
    expect([area().dataset.state, localStorage.getItem(`${key}_damaged_1`)]).toEqual(['menu', '{']);
  });

  test('gives way to a score when storage is full, and goes with its account', () => {
    const put = (account) =>
      localStorage.setItem(
        `gamebar_run:snake/classic ${account}`,
        fixture('saved-run-v1.json').padEnd(9000),
      );
    put('');
    const full = limitStorage(usedStorage());
    signUpAda();
    full.mockRestore();
    expect([localStorage.getItem('gamebar_user') !== null, saved('')]).toEqual([true, null]);
    put('');
    put('ada@example.com');
    deleteAccount('Ada@example.com');
    expect([accountExists('ada@example.com'), saved(), saved('').ticks]).toEqual([
      false,
      null,
      300,
    ]);
  });
});

describe('the daily challenge', () => {
  function itIs(day, hour = 12) {
    vi.useFakeTimers({ now: new Date(2027, 0, day, hour), toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
  }

  test('pays 100 coins once a day, also when continued after midnight, and builds a streak', async () => {
    itIs(1);
    signUpAda();
    let app = renderApp('/');
    await screen.findByText(/earn 100 coins and start a streak/);
    await press('Play Today’s Challenge');
    await reaches('menu');
    await begin();
    expect(run().setup.seed).toBe('daily-2027-01-01');
    await finish();
    expect(dialog()).toHaveTextContent('Daily challenge done! 100 coins, 1-day streak');
    const { coins } = me();
    await press('Restart');
    await begin();
    await finish();
    expect(me()).toMatchObject({ coins, gamesPlayed: 2 });
    app.unmount();

    itIs(2, 23);
    app = await open('/games/snake?daily=2027-01-02&mode=deluxe');
    await begin();
    expect(run().setup.mode).toBe('classic');
    app.unmount();
    itIs(3, 0);
    app = await open('/games/snake?daily=2027-01-02');
    await press('Continue');
    await reaches('paused');
    await press('Resume');
    await finish();
    expect(dialog()).toHaveTextContent('100 coins, 2-day streak');
    await act(async () => app.navigate('/'));
    await within(page()).findByText(/keep your 2-day streak/);
  });

  test.each([
    ['snake?daily=2027-01-02', 'daily-2027-01-02'],
    ['snake?seed=daily-2027-01-01', 'daily-2027-01-01'],
    ['pong?daily=2027-01-01', 'daily-2027-01-01'],
  ])('is only a chosen seed at /games/%s', async (path, seed) => {
    itIs(1);
    await open(`/games/${path}`);
    expect(page()).toHaveTextContent(`Seed “${seed}”: ranked only against`);
  });
});
