import type { GameEntry } from '#kit/contract/entry.ts';
import { Random } from '#kit/run/random.ts';
import { addDays, daysBetween, type Day } from '#lib/days.ts';
import { GAMES } from '#lib/games.ts';
import { LEFT_OUT } from '#lib/site.ts';
import SCHEDULE from '../daily.json';

/** The games are listed, not taken from the catalogue, so that adding one changes no date. */
export interface DailySchedule {
  /** The games of the dates before the first rotation. */
  readonly drawnByLot: readonly string[];
  /** In order of date. Each deals its games in shuffled rounds until the next begins. */
  readonly rotations: readonly { readonly from: Day; readonly games: readonly string[] }[];
}

function drawLot(day: Day, ids: readonly string[]): string | undefined {
  const lot = (id: string): number => new Random(`daily:${day}:${id}`).next();
  return ids.toSorted((a, b) => lot(b) - lot(a))[0];
}

/** The id that the schedule deals for a date, out of `known`. */
function dealt(day: Day, known: readonly string[], schedule: DailySchedule): string | undefined {
  const among = (ids: readonly string[]): readonly string[] => {
    const listed = ids.filter((id) => known.includes(id));
    return listed.length > 0 ? listed : known;
  };
  const rotation = schedule.rotations.findLast(({ from }) => from <= day);
  if (!rotation) return drawLot(day, among(schedule.drawnByLot));

  const { from } = rotation;
  const games = among(rotation.games);
  const position = daysBetween(from, day);
  const round = Math.floor(position / games.length);
  // Two games can only take turns, so each of their rounds is the first again.
  const number = games.length > 2 ? round : 0;
  const shuffle = (n: number): string[] => new Random(`daily:${from}:${n}`).shuffled(games);
  const order = shuffle(number);
  const eve = number > 0 ? shuffle(number - 1).at(-1) : dealt(addDays(from, -1), known, schedule);
  // Swapping the first two leaves the last alone, so no round depends on more than the one before.
  if (order[0] === eve) order.unshift(...order.splice(1, 1));
  return order[position % games.length];
}

/** A game that the site leaves out keeps its dates, so that no other moves, and one stands in. */
function dealtOrStandIn(
  day: Day,
  released: readonly string[],
  leftOut: readonly string[],
  schedule: DailySchedule,
): string | undefined {
  const [before, id, after] = [-1, 0, 1].map((step) =>
    dealt(addDays(day, step), [...released, ...leftOut], schedule),
  );
  if (id && released.includes(id)) return id;
  // Odd and even dates draw from different halves, so that no stand-in comes twice running.
  const half = released.filter((_, index) => (index + daysBetween('2000-01-01', day)) % 2 === 0);
  const isFresh = (other: string): boolean => other !== before && other !== after;
  const choices = [half.filter(isFresh), released.filter(isFresh), half, released];
  return drawLot(day, choices.find(({ length }) => length > 0) ?? []);
}

export function dailyGame(
  day: Day,
  catalogue: readonly GameEntry[] = GAMES,
  schedule: DailySchedule = SCHEDULE,
): GameEntry | undefined {
  const released = catalogue.filter(({ status }) => status === 'released').map(({ id }) => id);
  const id = LEFT_OUT
    ? dealtOrStandIn(day, released, LEFT_OUT, schedule)
    : dealt(day, released, schedule);
  return catalogue.find((game) => game.id === id);
}
