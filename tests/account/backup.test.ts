import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { BackupError, readBackup, readBackupFile, writeBackup } from '#account/backup/format.ts';
import { importBackup, planImport } from '#account/backup/import.ts';
import { withLook } from '#account/progress/edits.ts';
import { merge } from '#account/progress/merge.ts';
import { registeredUser } from '#account/progress/new-users.ts';
import { bestOn } from '#account/progress/scores.ts';
import { changeProgress, deleteAccount, progressOf } from '#account/storage/accounts.ts';
import { bestReplay, saveReplay } from '#account/storage/replays.ts';
import { signIn, signUp } from '#account/storage/sign-in.ts';
import { bytes, exported, me, play, playWithReplay, signUpAda } from './signed-in';
import { ADA, ADA_KEY, allStored, DAY, finish, fixture, fresh, NOW, putUser, run } from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

describe('backups', () => {
  const text = fixture('backup-v1.json');
  const edited = (change) => {
    const json = JSON.parse(text);
    change(json);
    return JSON.stringify(json);
  };

  it('restore everything to a wiped browser, and double nothing the second time', () => {
    signUp('Zoë 🎮 <b>', ADA.email);
    playWithReplay('comet', 'the-replay');
    play({ daily: '2026-03-18', outcome: 'win' });
    play({ kind: 'seeded', seed: 'é#1' });
    const [user, progress, file] = [me(), merge(progressOf(me()), {}), exported()];
    expect(file).toMatch(/^[\n -~]+$/);
    deleteAccount(ADA.email);
    signIn(ADA.email);

    const backup = readBackup(file);
    const untouched = allStored();
    const plan = planImport(backup, me());
    expect(allStored()).toEqual(untouched);
    expect(plan).toMatchObject({ account: 'yours', newBests: 1, newReplays: 1 });
    expect(plan.differences).toContainEqual({ label: 'Coins', before: 2500, after: user.coins });

    for (let times = 0; times < 2; times++) {
      expect(importBackup(backup, me())).toBe(true);
      expect(me()).toEqual(user);
      expect(merge(progressOf(me()), {})).toEqual(progress);
      expect(planImport(backup, me()).changesAnything).toBe(false);
    }
    expect(bestReplay(progressOf(me()), 'comet/classic').text).toBe('the-replay');
    play();
    importBackup(backup, me());
    expect(me().gamesPlayed).toBe(user.gamesPlayed + 1);
  });

  it.each([
    ['a board', undefined],
    ['a variant', { id: 'easy', shipped: true }],
  ])("carry the replay of %s's best, and of one that a wrong clock dated ahead", (_, variant) => {
    const playOn = (days, score) => {
      const id = `scored-${score}`;
      const { boardKey } = play({ id, score, variant }, NOW + days * DAY);
      saveReplay(progressOf(me()), boardKey, { runId: id, at: Date.now(), text: id });
      return boardKey;
    };
    signUpAda();
    for (let days = -8; days <= 0; days++) playOn(days, 40 + days);
    playOn(100, 400);
    const boardKey = playOn(101, 500);
    expect(Object.keys(allStored()).filter((key) => key.includes('_replay:'))).toHaveLength(4);
    vi.setSystemTime(NOW);
    const backup = readBackup(exported());
    deleteAccount(ADA.email);
    importBackup(backup, null);
    signIn(ADA.email);
    expect(bestReplay(progressOf(me()), boardKey).text).toBe('scored-40');
    vi.setSystemTime(NOW + 101 * DAY);
    expect(bestReplay(progressOf(me()), boardKey).text).toBe('scored-500');
  });

  it('put a registered account in place of a mock profile that is older', () => {
    signIn(ADA.email);
    play();
    const real = registeredUser('Countess', ADA.email, NOW + DAY);
    importBackup(readBackup(writeBackup(fresh(real, NOW + DAY), {}, NOW + DAY)), me());
    expect(me()).toMatchObject({ username: 'Countess', level: 1, coins: 530, gamesPlayed: 1 });
  });

  it("leave no debt when the mock profile's coins were spent, so announced coins arrive", () => {
    signIn(ADA.email);
    for (const look of ['lime', 'berry']) {
      changeProgress(progressOf(me()), (progress, stamp) => withLook(progress, look, stamp));
    }
    const backup = readBackup(writeBackup(fresh(), {}, NOW));
    importBackup(backup, me());
    expect([me().coins, Object.keys(progressOf(me()).purchases)]).toEqual([0, ['lime', 'berry']]);
    expect([play().coins, me().coins]).toEqual([30, 30]);
    importBackup(backup, me());
    expect(me().coins).toBe(30);
  });

  it('pay in full an account that an earlier release left in debt', () => {
    putUser();
    const inDebt = { version: 1, origin: fresh().origin, purchases: { gold: 6000 } };
    localStorage.setItem(ADA_KEY, JSON.stringify(inDebt));
    expect([play().coins, me().coins]).toEqual([30, 30]);
  });

  it('never replace a better score or its replay', () => {
    signUpAda();
    playWithReplay('comet', 'ours');
    const theirs = finish(fresh(), run({ id: 'worse', score: 5 }), { writer: 'x' });
    const replays = { 'comet/classic': { runId: 'worse', at: NOW + DAY, text: 'theirs' } };
    importBackup(readBackup(writeBackup(theirs, replays, NOW)), me());
    expect(bestOn(progressOf(me()), 'comet/classic').score).toBe(100);
    expect(bestReplay(progressOf(me()), 'comet/classic').text).toBe('ours');
  });

  it("put someone else's backup in an account of its own", () => {
    const bo = registeredUser('Bo', 'bo@example.com', NOW);
    putUser(bo);
    const backup = readBackup(text);
    expect(planImport(backup, bo).account).toBe('new');
    importBackup(backup, bo);
    expect(me()).toEqual(bo);
    signIn(ADA.email);
    expect(me()).toEqual(JSON.parse(fixture('user.json')));
  });

  it.each([
    ['a BOM', bytes(`\ufeff${text}`)],
    ['CRLF', bytes(text.replaceAll('\n', '\r\n'))],
    ['tabs', bytes(JSON.stringify(JSON.parse(text), undefined, '\t'))],
    ['one line', bytes(edited(() => {}))],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('read the same when saved again with %s', async (_, file) => {
    expect(await readBackupFile(new Blob([file]))).toEqual(readBackup(text));
  });

  it.each([
    ['', 'is empty'],
    ['name,score\nAda,1', 'not JSON'],
    ['null', 'not a GameBAR backup'],
    [fixture('user.json'), 'not a GameBAR backup'],
    [text.slice(0, 400), 'cut short'],
    [edited((json) => (json.version = 2)), 'newer GameBAR'],
    [edited((json) => delete json.version), 'version is missing or wrong'],
    [edited((json) => (json.progress.origin.coins = '500')), 'progress.origin.coins is'],
    [edited((json) => (json.progress.lastPlayed.comet = 1e18)), 'progress.lastPlayed.comet is'],
    [edited((json) => (json.progress.origin.id = 'x'.repeat(2e6))), 'more progress than'],
  ])('refuse a wrong file with its cause (%#)', (file, cause) => {
    expect(() => readBackup(file)).toThrow(BackupError);
    expect(() => readBackup(file)).toThrow(cause);
  });

  it('refuse a file over 20 MB without reading it', async () => {
    await expect(readBackupFile({ size: 20_000_001 })).rejects.toThrow('over 20 MB');
  });
});
