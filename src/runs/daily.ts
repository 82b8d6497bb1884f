import type { GameEntry } from '../../scenes/kit/contract/entry';
import { Random } from '../../scenes/kit/run/random';
import type { Day } from '../lib/days';
import { GAMES } from '../lib/games';

/**
 * Each released game draws a lot for the date, and the highest wins. So the order of the catalogue
 * does not matter, and releasing a game changes only the dates that the new game wins.
 */
export function dailyGame(day: Day, games: readonly GameEntry[] = GAMES): GameEntry | undefined {
  const lot = ({ id }: GameEntry): number => new Random(`daily:${day}:${id}`).next();
  return games.filter(({ status }) => status === 'released').sort((a, b) => lot(b) - lot(a))[0];
}

export const dailySeed = (day: Day): string => `daily-${day}`;
