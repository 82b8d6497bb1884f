import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { BackupError, readBackup, readBackupFile, writeBackup } from '#account/backup/format.ts';
import { importBackup, planImport } from '#account/backup/import.ts';
import { withLook } from '#account/progress/edits.ts';
import { merge } from '#account/progress/merge.ts';
import { registeredUser } from '#account/progress/new-users.ts';
import { bestOn } from '#account/progress/scores.ts';
import { changeProgress, deleteAccount, progressOf } from '#account/storage/accounts.ts';
import { signIn, signUp } from '#account/storage/sign-in.ts';
import { bytes, exported, me, myReplay, play, playWithReplay, signUpAda } from './signed-in';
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

  it('restore everything to a wiped browser, and double nothing the second time', async () => {
    signUp('Zoë 🎮 <b>', ADA.email);
    await playWithReplay('comet', 'the-replay');
    play({ daily: '2026-03-18', outcome: 'win', score: 50 });
    play({ kind: 'seeded', seed: 'é#1' });
    const [user, progress, file] = [me(), merge(progressOf(me()), {}), await exported()];
    expect(file).toMatch(/^[\n -~]+$/);
    deleteAccount(ADA.email);
    signIn(ADA.email);

    const backup = readBackup(file);
    const untouched = allStored();
    const plan = await planImport(backup, me());
    expect(allStored()).toEqual(untouched);
    expect(plan).toMatchObject({ account: 'yours', newBests: 1, newReplays: 1 });
    expect(plan.differences).toContainEqual({ label: 'Coins', before: 2500, after: user.coins });

    for (let times = 0; times < 2; times++) {
      expect(await importBackup(backup, me())).toBe(true);
      expect(me()).toEqual(user);
      expect(merge(progressOf(me()), {})).toEqual(progress);
      expect((await planImport(backup, me())).changesAnything).toBe(false);
    }
    expect(await myReplay('comet/classic')).toBe('the-replay');
    play();
    await importBackup(backup, me());
    expect(me().gamesPlayed).toBe(user.gamesPlayed + 1);
  });

  it("take the best's replay from one that also holds beaten records", async () => {
    const stored = JSON.parse(fixture('storage-v1-records.json'));
    const board = 'comet/classic+variant:easy';
    const replays = {
      [board]: { runId: 'first', at: NOW, text: 'beaten' },
      [`${board}@second`]: { runId: 'second', at: NOW, text: 'best' },
    };
    const old = edited((json) =>
      Object.assign(json, { progress: JSON.parse(stored[ADA_KEY]), replays }),
    );
    await importBackup(readBackup(old), null);
    signIn(ADA.email);
    expect(await myReplay(board)).toBe('best');
  });

  it('put a registered account in place of a mock profile that is older', async () => {
    signIn(ADA.email);
    play();
    const real = registeredUser('Countess', ADA.email, NOW + DAY);
    await importBackup(readBackup(writeBackup(fresh(real, NOW + DAY), {}, NOW + DAY)), me());
    expect(me()).toMatchObject({ username: 'Countess', level: 1, coins: 530, gamesPlayed: 1 });
  });

  it("leave no debt when the mock profile's coins were spent, so announced coins arrive", async () => {
    signIn(ADA.email);
    for (const look of ['lime', 'berry']) {
      changeProgress(progressOf(me()), (progress, stamp) => withLook(progress, look, stamp));
    }
    const backup = readBackup(writeBackup(fresh(), {}, NOW));
    await importBackup(backup, me());
    expect([me().coins, Object.keys(progressOf(me()).purchases)]).toEqual([0, ['lime', 'berry']]);
    expect([play().coins, me().coins]).toEqual([30, 30]);
    await importBackup(backup, me());
    expect(me().coins).toBe(30);
  });

  it('pay in full an account that an earlier release left in debt', () => {
    putUser();
    const inDebt = { version: 1, origin: fresh().origin, purchases: { gold: 6000 } };
    localStorage.setItem(ADA_KEY, JSON.stringify(inDebt));
    expect([play().coins, me().coins]).toEqual([30, 30]);
  });

  it('never replace a better score or its replay', async () => {
    signUpAda();
    await playWithReplay('comet', 'ours');
    const theirs = finish(fresh(), run({ id: 'worse', score: 5 }), { writer: 'x' });
    const replays = { 'comet/classic': { runId: 'worse', at: NOW + DAY, text: 'theirs' } };
    await importBackup(readBackup(writeBackup(theirs, replays, NOW)), me());
    expect(bestOn(progressOf(me()), 'comet/classic').score).toBe(100);
    expect(await myReplay('comet/classic')).toBe('ours');
  });

  it("put someone else's backup in an account of its own", async () => {
    const bo = registeredUser('Bo', 'bo@example.com', NOW);
    putUser(bo);
    const backup = readBackup(text);
    expect((await planImport(backup, bo)).account).toBe('new');
    await importBackup(backup, bo);
    expect(me()).toEqual(bo);
    signIn(ADA.email);
    expect(me()).toEqual(JSON.parse(fixture('user.json')));
    expect(await myReplay('comet/classic')).toBe('sample-replay');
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
    ['null', 'not a backup from GameBAR'],
    [fixture('user.json'), 'not a backup from GameBAR'],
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

  it('refuse a file over 200 MB without reading it', async () => {
    await expect(readBackupFile({ size: 200_000_001 })).rejects.toThrow('over 200 MB');
  });
});
