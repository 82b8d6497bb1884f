// Runs in a page: plays an account to some age, and times the product's own code on one more finish.
import { modesOf } from '#kit/contract/modes.ts';
import { Random } from '#kit/run/random.ts';
import { withFinish, withVerdict } from '#account/progress/finish.ts';
import { changeProgress, progressOf } from '#account/storage/accounts.ts';
import { keepBestReplay, recordFinish, recordVerdict } from '#account/storage/record-finish.ts';
import { signUp } from '#account/storage/sign-in.ts';
import { userStore } from '#account/user-store.ts';
import { localDay } from '#lib/days.ts';
import { findGame, GAMES } from '#lib/games.ts';
import type { FinishedRun } from '#runs/record/record.ts';

const OWNER = 'ada@example.com';
const DAY_MS = 86_400_000;
const TICKS = 3600;
const OTHER_KINDS = ['ordinary', 'ordinary', 'ordinary', 'variant', 'link', 'seed'] as const;
export type Kind = 'daily' | (typeof OTHER_KINDS)[number];

const random = new Random('aged');
const input = Array.from({ length: 300 }, (_, index) => [index * 12, 'left', index % 2] as const);

/** Scores rise with time, so bests go on being beaten. */
function runOf(kind: Kind, now: number): FinishedRun {
  const game = random.pick(GAMES);
  const mode = random.pick(modesOf(game));
  const id = crypto.getRandomValues(new BigUint64Array(1)).join();
  const variants = {
    variant: { id: random.pick(['easy', 'hard']), name: 'Shipped', description: '', shipped: true },
    link: { id: id.slice(0, 8), name: 'Shared', description: '', shipped: false },
  };
  const sources = {
    daily: { kind: 'daily', day: localDay(now) },
    seed: { kind: 'seed', seed: id },
  } as const;
  const setup = { gameId: game.id, rulesVersion: 1, mode, options: {}, tuning: {}, seed: id };
  const score = Math.floor(now / DAY_MS) + random.between(0, 100);
  return {
    record: {
      id,
      owner: OWNER,
      gameId: game.id,
      mode,
      source: kind === 'daily' || kind === 'seed' ? sources[kind] : { kind: 'ordinary' },
      variant: kind === 'variant' || kind === 'link' ? variants[kind] : undefined,
      assisted: false,
      twoPlayer: false,
    },
    recording: { setup, log: { input, tuning: [] }, ticks: TICKS },
    result: {
      outcome: 'loss',
      reason: '',
      score,
      ticks: TICKS,
      tieBreak: TICKS,
      feats: {},
      assisted: false,
    },
  };
}

function open(): ReturnType<typeof progressOf> {
  const user = userStore.read();
  if (!user) throw new Error('Nobody is signed in.');
  return progressOf(user);
}

const tools = {
  /** Each day's first run is the daily challenge, and wins a medal. Returns the characters stored. */
  age(days: number, runsADay: number): number {
    signUp('Ada', OWNER);
    const isSaved = changeProgress(open(), (start, { writer, now: today }) => {
      let progress = start;
      for (let count = 0; count < days * runsADay; count++) {
        const now = today - (days - Math.floor(count / runsADay)) * DAY_MS;
        const isDaily = count % runsADay === 0;
        const run = runOf(isDaily ? 'daily' : random.pick(OTHER_KINDS), now);
        const game = findGame(run.record.gameId);
        if (game) progress = withFinish(progress, run, game, { writer, now });
        if (isDaily) progress = withVerdict(progress, { medal: 2 }, now, localDay(now));
      }
      return progress;
    });
    if (!isSaved) throw new Error('The account was not saved.');
    return Object.values<string>(localStorage).join('').length;
  },

  /** The play page has read the account long before a run ends. */
  open: (): void => void open(),

  async timeFinish(kind: Kind): Promise<number> {
    const run = runOf(kind, Date.now());
    const start = performance.now();
    const report = recordFinish(run);
    if (kind === 'daily') recordVerdict(run, { medal: 3 });
    const kept = report?.newBest && keepBestReplay(run, report, 'x'.repeat(2000));
    const time = performance.now() - start;
    if (!report || report.repeat) throw new Error('The finish was not recorded.');
    await kept;
    return time;
  },
};

declare global {
  const agedAccount: typeof tools;
}

Object.assign(window, { agedAccount: tools });
