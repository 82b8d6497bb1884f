import type { GameEntry } from '#kit/contract/entry.ts';
import type { RunResult } from '#kit/contract/run.ts';
import { formatTime } from '#runs/ranking/format-result.ts';
import { formatDay, type Day } from '#lib/days.ts';
import { counted } from '#lib/format-number.ts';
import { publicLink } from '#lib/public-link.ts';
import { playPath, raceTarget } from '#runs/record/links.ts';
import { MEDAL_NAMES } from '#runs/daily/medals.ts';
import { SITE_NAME } from '#lib/site.ts';

/** Such as "GameBAR daily challenge, Jan 4, 2027: Snake, 350 points in 1:25.30, silver medal. Beat it:". */
export function resultLine(
  game: GameEntry,
  day: Day,
  { score, ticks }: RunResult,
  medal: number = 0,
): string {
  const name = MEDAL_NAMES[medal - 1];
  const won = name ? `, ${name.toLowerCase()} medal` : '';
  const result = `${counted(score, 'point')} in ${formatTime(ticks)}${won}`;
  return `${SITE_NAME} daily challenge, ${formatDay(day)}: ${game.title}, ${result}. Beat it:`;
}

/** The race against that run or, if the run is too long for a link, the challenge itself. */
export function resultLink(game: GameEntry, day: Day, code?: string): string {
  const race = code ? raceTarget(game, code) : undefined;
  const path = race && !race.state.replay ? race.to : playPath(game, { daily: day });
  return publicLink(path);
}
