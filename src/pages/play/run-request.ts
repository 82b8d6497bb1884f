import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { GameEntry, ModeId, Options } from '../../../scenes/kit/contract/entry';
import { modeOf, pickMode, pickOptions } from '../../../scenes/kit/contract/modes';
import type { RunRequest } from '../../runs/run-request';
import { isDay } from '../../lib/days';
import { useToday } from '../../lib/use-today';
import { dailyGame, dailySeed } from '../../runs/daily';
import { gameOptionsAtom } from '../../device/device-store';
import type { Race } from '../../runs/race';

const MAX_SEED_LENGTH = 100;

export type { RunRequest };

export function optionsKey(game: GameEntry, mode: ModeId): string {
  return `${game.id}/${mode}`;
}

export function fixedSeed({ seed, daily }: RunRequest): string | undefined {
  return seed ?? (daily && dailySeed(daily));
}

/** Everyone meets a challenge on the same terms, apart from options that are a matter of comfort. */
function challengeOptions(game: GameEntry, mode: ModeId, own: Options, set: Options = {}): Options {
  const entry = modeOf(game, mode);
  const comforts = (entry.options ?? []).filter(({ comfort }) => comfort);
  const kept = Object.fromEntries(comforts.map(({ id }) => [id, own[id]]));
  return pickOptions(entry, { ...set, ...kept });
}

function raceRequest(game: GameEntry, race: Race, own: Options): RunRequest {
  const { mode, options, seed, tuning } = race.recording.setup;
  return {
    mode,
    options: challengeOptions(game, mode, own, options),
    seed,
    tuning: race.tuned ? tuning : undefined,
    race,
    locked: true,
  };
}

/** Nonsense in the address falls back to the defaults. The result changes only when the run would. */
export function useRunRequest(game: GameEntry, race?: Race | 'pending'): RunRequest {
  const [params] = useSearchParams();
  const today = useToday();
  const asked = params.get('daily') ?? '';
  const day = isDay(asked) ? asked : undefined;
  const daily = day === today && dailyGame(day) === game ? day : undefined;
  const raced = typeof race === 'object' ? race.recording.setup.mode : undefined;
  const mode = raced ?? (day ? 'classic' : pickMode(game, params.get('mode')));
  const text = params.get('seed')?.trim();
  const seed = text && text.length <= MAX_SEED_LENGTH ? text : undefined;
  const chosen = useAtomValue(gameOptionsAtom)[optionsKey(game, mode)];
  const picked = JSON.stringify(pickOptions(modeOf(game, mode), chosen));

  return useMemo(() => {
    const options = JSON.parse(picked) as Options;
    if (race === 'pending') return { mode, options, pending: true };
    if (race) return raceRequest(game, race, options);
    if (!day) return { mode, options, seed };
    // Any other day's challenge can still be played, as a seed like any other.
    const terms = daily ? { daily } : { seed: dailySeed(day) };
    return { mode, options: challengeOptions(game, mode, options), locked: true, ...terms };
  }, [game, mode, seed, picked, day, daily, race]);
}
