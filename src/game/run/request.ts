import type { SkillId } from '#kit/contract/bot.ts';
import type { GameEntry, ModeId, Options } from '#kit/contract/entry.ts';
import { modeOf, modesOf, pickMode, twoPlayerOptions } from '#kit/contract/modes.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import type { RunSource } from '#runs/record/record.ts';

const MAX_SEED_LENGTH = 100;

/** What an address or a party's round asks for, before any of it has been checked. It is plain JSON. */
export interface RunRequest {
  readonly mode: ModeId;
  readonly source: RunSource;
  /** A shipped variant's slug, or the code of a variant's link. */
  readonly variant?: { readonly slug?: string; readonly code?: string };
  readonly level?: number;
  readonly bot?: SkillId;
  /** The player's choices for each mode, since a link may turn out to be for the other one. */
  readonly options: Partial<Record<ModeId, Options>>;
  /** A party round's own values, and its leader's replay. */
  readonly values?: TuningValues;
  readonly ghost?: string;
}

export const optionsKey = (game: GameEntry, mode: ModeId): string => `${game.id}/${mode}`;

/** The mode, seed and level of an address, with nonsense left out. `chosen` is by `optionsKey`. */
export function plainRequest(
  game: GameEntry,
  params: URLSearchParams,
  chosen: Readonly<Record<string, Options>>,
): RunRequest {
  const options = Object.fromEntries(
    modesOf(game).map((id) => {
      const forTwo = params.get('players') === '2' && twoPlayerOptions(modeOf(game, id));
      return [id, { ...chosen[optionsKey(game, id)], ...forTwo }];
    }),
  );
  const seed = params.get('seed')?.trim();
  return {
    mode: pickMode(game, params.get('mode')),
    options,
    source: seed && seed.length <= MAX_SEED_LENGTH ? { kind: 'seed', seed } : { kind: 'ordinary' },
    level: Number(params.get('level')) || undefined,
  };
}
