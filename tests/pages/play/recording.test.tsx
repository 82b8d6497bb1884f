import { act, screen } from '@testing-library/react';
import { useState } from 'react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { useAuth } from '#account/AuthProvider.tsx';
import { Rewards } from '#game/result/Rewards.tsx';
import { standingOf } from '#game/result/standing.ts';
import { BestReadout, StatsPanel } from '#game/stats/PlayerStats.tsx';
import { recordFinish } from '#account/storage/record-finish.ts';
import { GameProvider } from '#game/GameProvider.tsx';
import { figures, open, panel, rows } from '../../account/page-support';
import { COMET } from '../../account/sample-games';
import { me, play } from '../../account/signed-in';
import { NOW, otherTabWrites, putUser, run } from '../../account/support';

vi.mock('#lib/games.ts', () => import('../../account/sample-games'));
vi.mock('#account/rewards.json', () => import('../../account/sample-rewards'));

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const settle = (action) =>
  act(async () => {
    action?.();
    await vi.dynamicImportSettled();
  });

/** Mounts the account's parts as the play page does, and returns a way to finish a run. */
async function openSlots(wanted = {}) {
  const { record, recording } = run(wanted);
  const current = { ...record, setup: recording.setup };
  const show = vi.fn();
  function Slots() {
    const [finish, setFinish] = useState();
    show.mockImplementation(setFinish);
    const { user } = useAuth();
    return (
      user && (
        <>
          <BestReadout user={user} record={current} />
          <StatsPanel user={user} record={current} />
          <footer>{finish && <Rewards user={user} {...finish} />}</footer>
          <aside>
            {finish && Object.values(standingOf(COMET, { ...finish.run, ...finish })).join(' ')}
          </aside>
        </>
      )
    );
  }
  open(
    <GameProvider game={COMET}>
      <Slots />
    </GameProvider>,
  );
  await settle();
  return async (options) => {
    vi.setSystemTime(Date.now() + 1000);
    const finished = run({ ...wanted, ...options });
    await settle(() => show({ run: finished, report: recordFinish(finished) }));
  };
}

const best = () => screen.queryByLabelText('Best')?.textContent;
const standing = () => document.querySelector('footer + aside').textContent.trim();
const dialog = () => document.querySelector('footer');

describe('the play page', () => {
  it('shows Best and Your Stats once there are stats, and hides them on logout', async () => {
    putUser();
    const finish = await openSlots();
    expect(screen.queryByText(/^(Best|Your Stats)$/)).toBeNull();
    await finish({ score: 80, tieBreak: 90 });
    await finish({ score: 30 });
    expect(best()).toBe('80');
    expect(figures(panel('Your Stats'))).toEqual({
      'High Score': '80',
      'Tie-break': 'Time 0:01.50',
      'Times Played': '2',
      'Last Played': 'Mar 18, 2026',
    });
    expect(standing()).toBe('50 short of your best');
    await settle(() => otherTabWrites('gamebar_user', null));
    expect(screen.queryByText(/^(Best|Your Stats|\+\d+ XP)$/)).toBeNull();
  });

  it('shows a new best, the pay, a level-up, the daily challenge and unlocks', async () => {
    putUser();
    play({ score: 100 });
    const finish = await openSlots();
    await finish({ score: 150, outcome: 'win', daily: '2026-03-18' });
    expect(standing()).toBe('New best! Up from 100');
    expect(rows(dialog())).toEqual([
      '+180 coins +85 XP',
      'Level up! Level 2',
      'Daily challenge done! 1-day streak',
      'Unlocked: First Win',
    ]);
  });

  it('tells a slower win of the same score how far behind it is', async () => {
    putUser();
    play({ score: 100, outcome: 'win', tieBreak: 600 });
    const finish = await openSlots();
    await finish({ score: 100, outcome: 'win', tieBreak: 690 });
    expect(standing()).toBe('0:01.50 behind your best');
  });

  it('warns of erasure only once there is something to lose', async () => {
    putUser();
    for (let runs = 0; runs < 8; runs++) play();
    const finish = await openSlots();
    await finish();
    expect(screen.queryByText('Save a backup')).toBeNull();
    await finish();
    expect(screen.getByText('Save a backup')).toHaveAttribute('href', '/profile?tab=settings');
  });

  it("measures a seeded run against that seed's best only", async () => {
    putUser();
    play({ score: 500 });
    const finish = await openSlots({ kind: 'seeded', seed: 'friday' });
    expect(best()).toBe('–');
    await finish({ score: 40 });
    expect(best()).toBe('40');
    expect(dialog()).toHaveTextContent('earns no coins');
    expect(standing()).toBe('New best!');
    expect(figures(panel('Your Stats'))['High Score']).toBe('500');
  });

  it('pays a run against the clock for its time, whatever its points', async () => {
    putUser();
    const finish = await openSlots({ variant: { id: 'sprint', shipped: true, name: 'Sprint' } });
    await finish({ score: 1, timed: true });
    expect(dialog()).toHaveTextContent('+18 coins');
  });

  it.each([
    [true, /\+\d+ coins/],
    [false, /earns no coins/],
  ])('keeps the best of a variant (shipped: %s) apart from every total', async (shipped, pay) => {
    putUser();
    play({ score: 50 });
    const { achievements } = me();
    const finish = await openSlots({ variant: { id: 'easy', shipped, name: 'Easy' } });
    expect(best()).toBe('–');
    await finish({ score: 900, outcome: 'win' });
    expect(best()).toBe('900');
    expect(dialog()).toHaveTextContent(pay);
    expect(standing()).toBe('New best!');
    expect(me()).toMatchObject({ gamesPlayed: 2, highestScore: 50, achievements });
  });

  it.each([
    [{ kind: 'assisted' }, /^An assisted run earns no coins/, 2],
    [{ kind: 'two-player' }, /^A two-player match earns no coins/, 2],
    [{ id: 'continued' }, /^This run has been counted already/, 1],
  ])('explains a finish that pays nothing: %j', async (options, text, gamesPlayed) => {
    putUser();
    play({ id: 'continued' });
    const finish = await openSlots();
    await finish(options);
    expect(dialog().textContent).toMatch(text);
    expect(me()).toMatchObject({ coins: 530, gamesPlayed });
  });
});
