import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { decodeReplay } from '#runs/replay/codec.ts';
import { replayFileText } from '#runs/replay/file.ts';
import { renderApp } from '../../harness/render';
import { frames } from '../play/open-game';
import { forge } from '../../runs/support';
import {
  botRun,
  GRACE,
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
  saved,
  signUpAda,
  open,
  begin,
  finish,
  seekTo,
} from './page-support';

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
    ['is too long', `#${forge({ ticks: 1e9 })}`],
  ])('says when a link %s', async (words, rest) => {
    renderApp(`/replay${rest}`);
    await screen.findByText(`This replay ${words}`, { selector: 'h1' });
  });

  test.each([
    [100, false],
    [500, true],
  ])('warns of a link that chat apps may cut: %i entries', async (length, warns) => {
    const noise = Array.from({ length }, (_, n) => [`k${(n * 2654435761) % 2 ** 32}`, n]);
    renderApp(`/replay#${forge({ tuning: Object.fromEntries(noise) })}`);
    fireEvent.click(await screen.findByLabelText('Share'));
    expect(screen.getByLabelText('Link').value.length > 2000).toBe(warns);
    expect(/some chat apps cut/.test(dialog().textContent)).toBe(warns);
    expect(dialog()).toHaveTextContent('Save as File');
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

  test.each([
    [{ foodScore: 77 }, /^snake\/classic#course~\w+$/],
    [{ snakeColor: '#123456' }, /^snake\/classic#course$/],
  ])('on a link with %j is an ordinary race on those values', async (tuning, board) => {
    signUpAda();
    await open(`/games/snake#race=${code(botRun(tuning))}`);
    await begin();
    expect(run().setup.tuning).toMatchObject(tuning);
    await finish();
    expect(me().gamesPlayed).toBe(1);
    expect(Object.keys(progress().challenges)).toEqual([expect.stringMatching(board)]);
  });

  test('taken over on other values and sent back is assisted, also for whoever races it', async () => {
    const rival = botRun({ foodScore: 77 });
    const app = await open('/games/snake');
    const state = { from: rival.recording.ticks - 2 };
    await begin();
    await act(async () => app.navigate(`/games/snake#race=${code(rival)}`, { state }));
    await waitFor(() => {
      frames.step(1, 0);
      expect(run().ticks).toBe(state.from);
    });
    await press('Resume');
    await finish();
    expect(saved('')).toMatchObject({ ticks: 20, record: { source: { kind: 'ordinary' } } });
    await press('Challenge Back');
    const sent = screen.getByLabelText('Link').value.split('#')[1];
    app.unmount();
    await open(`/games/snake#race=${sent}`);
    expect(area()).toHaveTextContent(/scored 77.*Assisted/);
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
    expect(dialog()).toHaveTextContent(/A dead heat.*Assisted.*An assisted run/);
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
    expect(decodeReplay(control('Watch Replay').closest('a').href).recording.setup.seed).toBe(
      setup.seed,
    );
    await act(async () => app.navigate('/profile?tab=games'));
    const watch = await screen.findByText('Watch');
    expect(decodeReplay(watch.href).recording.setup.seed).toBe(setup.seed);
    await press('Race');
    await reaches('menu');
    expect(page()).toHaveTextContent('Ada scored 0');
    expect(run().setup).toEqual(setup);
  });
});
