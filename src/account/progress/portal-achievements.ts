import type { Category } from '#kit/contract/entry.ts';
import { localDay } from '#lib/days.ts';
import { GAMES } from '#lib/games.ts';
import { dailyStatus, type DailyStatus } from './daily';
import { COUNTER, total } from './ledger';
import type { Progress } from './schema';
import { sum } from './tables';

/** An achievement that is measured on the whole account rather than on one game's runs. */
export interface PortalAchievement {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly goal: number;
  readonly reached: (progress: Progress, now?: number) => number;
  /** Whether the site has the games for it. */
  readonly isPossible?: () => boolean;
}

const ARCADE: readonly Category[] = ['Arcade & Action'];
const PUZZLES: readonly Category[] = ['Board & Puzzle', 'Brain & Memory'];

const hasGameIn = (categories: readonly Category[]): boolean =>
  GAMES.some(({ category }) => categories.includes(category));

function perGame(
  progress: Progress,
  counter: (gameId: string) => string,
  categories?: readonly Category[],
): number[] {
  return GAMES.filter(({ category }) => categories?.includes(category) ?? true).map(({ id }) =>
    total(progress, counter(id)),
  );
}

const finishes = (progress: Progress): number => sum(perGame(progress, COUNTER.ranked));
const gamesTried = (progress: Progress): number =>
  perGame(progress, COUNTER.ranked).filter(Boolean).length;
const dailies = (progress: Progress, now: number = Date.now()): DailyStatus =>
  dailyStatus(progress, localDay(now));

export const PORTAL_ACHIEVEMENTS: readonly PortalAchievement[] = [
  {
    id: 'insert-coin',
    name: 'Insert Coin',
    description: 'Finish 3 games.',
    goal: 3,
    reached: finishes,
  },
  {
    id: 'first-win',
    name: 'First Win',
    description: 'Win any game.',
    goal: 1,
    reached: (progress) => sum(perGame(progress, COUNTER.wins)),
  },
  {
    id: 'regular',
    name: 'Regular',
    description: 'Finish 50 games.',
    goal: 50,
    reached: finishes,
  },
  {
    id: 'furniture',
    name: 'Part of the Furniture',
    description: 'Finish 500 games.',
    goal: 500,
    reached: finishes,
  },
  {
    id: 'bar-crawl',
    name: 'Bar Crawl',
    description: 'Finish 5 different games.',
    goal: 5,
    reached: gamesTried,
    isPossible: () => GAMES.length >= 5,
  },
  {
    id: 'grand-tour',
    name: 'Grand Tour',
    description: 'Finish 10 different games.',
    goal: 10,
    reached: gamesTried,
    isPossible: () => GAMES.length >= 10,
  },
  {
    id: 'speed-demon',
    name: 'Speed Demon',
    description: 'Play Arcade & Action games for 30 minutes.',
    goal: 30,
    reached: (progress) => sum(perGame(progress, COUNTER.seconds, ARCADE)) / 60,
    isPossible: () => hasGameIn(ARCADE),
  },
  {
    id: 'puzzle-master',
    name: 'Puzzle Master',
    description: 'Win 25 Board & Puzzle or Brain & Memory games.',
    goal: 25,
    reached: (progress) => sum(perGame(progress, COUNTER.wins, PUZZLES)),
    isPossible: () => hasGameIn(PUZZLES),
  },
  {
    id: 'top-shelf',
    name: 'Top Shelf',
    description: 'Finish 5 games in Deluxe mode.',
    goal: 5,
    reached: (progress) => total(progress, COUNTER.deluxe),
    isPossible: () => GAMES.some(({ modes }) => modes.deluxe),
  },
  {
    id: 'record-breaker',
    name: 'Record Breaker',
    description: 'Beat your own best 10 times.',
    goal: 10,
    reached: (progress) => total(progress, COUNTER.records),
  },
  {
    id: 'three-dailies',
    name: 'Daily Special',
    description: 'Finish 3 daily challenges.',
    goal: 3,
    reached: (progress, now) => dailies(progress, now).daysDone,
  },
  {
    id: 'usual-table',
    name: 'Usual Table',
    description: 'Finish the daily challenge 7 days in a row.',
    goal: 7,
    reached: (progress, now) => dailies(progress, now).longestStreak,
  },
  {
    id: 'new-look',
    name: 'New Look',
    description: 'Buy 2 avatars.',
    goal: 2,
    reached: (progress) => Object.keys(progress.purchases).length,
  },
];
