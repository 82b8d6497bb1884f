import type { GameEntry } from '#kit/contract/entry.ts';
import { Random } from '#kit/run/random.ts';
import { addDays, daysBetween, type Day } from '#lib/days.ts';
import { GAMES } from '#lib/games.ts';
import SCHEDULE from '../daily.json';

/** The games are listed, not taken from the catalogue, so that adding one changes no date. */
export interface DailySchedule {
  /** The games of the dates before the first rotation. */
  readonly drawnByLot: readonly string[];
  /** In order of date. Each deals its games in shuffled rounds until the next begins. */
  readonly rotations: readonly { readonly from: Day; readonly games: readonly string[] }[];
}

function drawLot(day: Day, games: readonly GameEntry[]): GameEntry | undefined {
  const lot = ({ id }: GameEntry): number => new Random(`daily:${day}:${id}`).next();
  return games.toSorted((a, b) => lot(b) - lot(a))[0];
}

export function dailyGame(
  day: Day,
  catalogue: readonly GameEntry[] = GAMES,
  schedule: DailySchedule = SCHEDULE,
): GameEntry | undefined {
  const released = catalogue.filter(({ status }) => status === 'released');
  const among = (ids: readonly string[]): GameEntry[] => {
    const listed = ids.flatMap((id) => released.find((game) => game.id === id) ?? []);
    return listed.length > 0 ? listed : released;
  };
  const rotation = schedule.rotations.findLast(({ from }) => from <= day);
  if (!rotation) return drawLot(day, among(schedule.drawnByLot));

  const { from } = rotation;
  const games = among(rotation.games);
  const position = daysBetween(from, day);
  const round = Math.floor(position / games.length);
  // Two games can only take turns, so each of their rounds is the first again.
  const number = games.length > 2 ? round : 0;
  const shuffle = (n: number): GameEntry[] => new Random(`daily:${from}:${n}`).shuffled(games);
  const order = shuffle(number);
  const eve =
    number > 0 ? shuffle(number - 1).at(-1) : dailyGame(addDays(from, -1), catalogue, schedule);
  // Swapping the first two leaves the last alone, so no round depends on more than the one before.
  if (order[0] === eve) order.unshift(...order.splice(1, 1));
  return order[position % games.length];
}
