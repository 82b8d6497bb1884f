import type { GameEntry } from '#kit/contract/entry.ts';
import type { Day } from '#lib/days.ts';
import { dailyGame } from '../daily/schedule';
import { playPath, raceTarget, type Target } from './links';
import type { RunSummary, RunTerms } from './record';

/** The address that asks for a run on these terms. */
export function addressOf(
  game: GameEntry,
  { mode, source, variant, level, bot, twoPlayer }: RunTerms,
): Target {
  if (source.kind === 'race') return raceTarget(game, source.rival.code);
  const path = playPath(game, {
    mode,
    ...(source.kind === 'daily' && { daily: source.day }),
    ...(source.kind === 'seed' && { seed: source.seed }),
    ...(variant?.shipped && { variant: variant.id }),
    ...(twoPlayer && { players: '2' }),
    ...(level && { level: String(level) }),
    ...(bot && { bot }),
  });
  return { to: variant?.code ? `${path}#variant=${variant.code}` : path, state: {} };
}

export function dailyPath(day: Day): string {
  const game = dailyGame(day);
  return game ? playPath(game, { daily: day }) : '/';
}

/** The address of a saved run, which continues it on arrival. */
export function continueTarget(game: GameEntry, record: RunSummary): Target {
  const { to, state } = addressOf(game, record);
  return { to, state: { ...state, continues: record.id } };
}
