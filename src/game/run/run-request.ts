import { useAtomValue } from 'jotai';
import { useMemo } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { SkillId } from '#kit/contract/bot.ts';
import type { GameEntry, ModeId, Options } from '#kit/contract/entry.ts';
import {
  isTwoPlayer,
  modeOf,
  pickMode,
  pickOptions,
  twoPlayerOptions,
} from '#kit/contract/modes.ts';
import type { RunChoices } from '#kit/run/simulation.ts';
import { gameOptionsAtom } from '#device/device-store.ts';
import { isDay, type Day } from '#lib/days.ts';
import { useToday } from '#lib/use-today.ts';
import { dailyGame, dailySeed } from '#runs/daily/schedule.ts';
import { canRaceBot, type Race } from '#runs/ranking/race.ts';
import type { RunSource, RunTerms } from '#runs/record/record.ts';
import type { AskedVariant } from './use-variant';

const MAX_SEED_LENGTH = 100;

/** The run that the address and the player's choices ask for. */
export interface RunRequest {
  readonly terms: RunTerms;
  /** With no seed, each run gets one of its own. */
  readonly choices: Partial<RunChoices> & { readonly options: Options };
  readonly race?: Race;
  readonly listing?: AskedVariant['listing'];
  /** The ids of the options that the link sets, and that the menu therefore does not offer. */
  readonly fixedOptions: readonly string[];
}

/** All that goes into a request. */
export interface Asked {
  readonly mode: ModeId;
  readonly seed?: string;
  readonly day?: Day;
  readonly today: Day;
  readonly race?: Race;
  readonly variant?: AskedVariant;
  readonly bot?: SkillId;
  readonly level?: number;
  /** The options last chosen on this device, for that mode. */
  readonly own: Options;
}

export function optionsKey(game: GameEntry, mode: ModeId): string {
  return `${game.id}/${mode}`;
}

/** Everyone meets a challenge on the same terms, apart from options that are a matter of comfort. */
function challengeOptions(game: GameEntry, mode: ModeId, set: Options = {}): Options {
  const specs = (modeOf(game, mode).options ?? []).filter(({ comfort }) => !comfort);
  return Object.fromEntries(specs.map((spec) => [spec.id, set[spec.id] ?? spec.default]));
}

export function requestFor(game: GameEntry, asked: Asked): RunRequest {
  const { mode, seed, day, today, race, variant, bot, level, own } = asked;

  function request(
    source: RunSource,
    choices: Partial<RunChoices>,
    fixed: Options = {},
    info?: RunTerms['variant'],
  ): RunRequest {
    const entry = modeOf(game, mode);
    const options = pickOptions(entry, { ...own, ...fixed });
    const terms = {
      gameId: game.id,
      mode,
      source,
      variant: info,
      level: choices.level,
      twoPlayer: isTwoPlayer(entry, options),
    };
    return {
      terms: bot && canRaceBot(terms) ? { ...terms, bot } : terms,
      choices: { ...choices, options },
      race,
      fixedOptions: Object.keys(fixed),
    };
  }

  if (race) {
    const { code, name, recording } = race;
    const fixed = challengeOptions(game, mode, recording.setup.options);
    return request(
      { kind: 'race', rival: { code, name } },
      { level: recording.setup.level },
      fixed,
      race.variant,
    );
  }
  const source: RunSource = seed ? { kind: 'seed', seed } : { kind: 'ordinary' };
  if (variant) {
    const { info, code, listing, ...choices } = variant;
    return {
      ...request(source, { ...choices, seed, level }, variant.options, { ...info, code }),
      listing,
    };
  }
  if (!day) return request(source, { seed, level });
  const late = day !== today || dailyGame(day)?.id !== game.id;
  return request(
    { kind: 'daily', day, late },
    { seed: dailySeed(day) },
    challengeOptions(game, mode),
  );
}

/** Nonsense in the address falls back to the defaults. The result changes only when the run would. */
export function useRunRequest(
  game: GameEntry,
  { race, variant, bot, level }: Pick<Asked, 'race' | 'variant' | 'bot' | 'level'>,
): RunRequest {
  const [params] = useSearchParams();
  const date = params.get('daily') ?? '';
  const day = isDay(date) ? date : undefined;
  const now = useToday();
  const today = day ? now : '';
  const linked = race?.recording.setup.mode ?? variant?.mode;
  const mode = linked ?? (day ? 'classic' : pickMode(game, params.get('mode')));
  const text = params.get('seed')?.trim();
  const seed = text && text.length <= MAX_SEED_LENGTH ? text : undefined;
  const stored = useAtomValue(gameOptionsAtom)[optionsKey(game, mode)];
  const forTwo = params.get('players') === '2' && twoPlayerOptions(modeOf(game, mode));
  const own = JSON.stringify({ ...stored, ...forTwo });

  return useMemo(
    () =>
      requestFor(game, {
        mode,
        seed,
        day,
        today,
        race,
        variant,
        bot,
        level,
        own: JSON.parse(own) as Options,
      }),
    [game, mode, seed, day, today, race, variant, bot, level, own],
  );
}
