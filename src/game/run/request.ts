import type { SkillId } from '#kit/contract/bot.ts';
import type { GameEntry, ModeId, Options } from '#kit/contract/entry.ts';
import { modeOf, modesOf, pickMode, twoPlayerOptions } from '#kit/contract/modes.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { isDay, type Day } from '#lib/days.ts';
import { dailyGame } from '#runs/daily/schedule.ts';
import { BOT_SKILLS } from '#runs/ranking/bot-names.ts';
import { textToRace, variantCodeIn, type Place } from '#runs/record/links.ts';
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

/** Nonsense in the address falls back to the defaults. `chosen` is by `optionsKey`. */
export function requestAt(
  game: GameEntry,
  place: Place,
  today: Day,
  chosen: Readonly<Record<string, Options>> = {},
): RunRequest {
  const params = new URLSearchParams(place.search);
  const mode = pickMode(game, params.get('mode'));
  const options = Object.fromEntries(
    modesOf(game).map((id) => {
      const forTwo = params.get('players') === '2' && twoPlayerOptions(modeOf(game, id));
      return [id, { ...chosen[optionsKey(game, id)], ...forTwo }];
    }),
  );

  const race = textToRace(place);
  if (race !== undefined) return { mode, options, source: { kind: 'race', rival: { code: race } } };

  const [code, slug] = [variantCodeIn(place.hash), params.get('variant')];
  const variant = code !== undefined ? { code } : slug ? { slug } : undefined;
  const day = params.get('daily') ?? '';
  if (isDay(day) && !variant) {
    const late = day !== today || dailyGame(day)?.id !== game.id;
    return { mode: 'classic', options, source: { kind: 'daily', day, late } };
  }

  const seed = params.get('seed')?.trim();
  return {
    mode,
    options,
    variant,
    source: seed && seed.length <= MAX_SEED_LENGTH ? { kind: 'seed', seed } : { kind: 'ordinary' },
    level: Number(params.get('level')) || undefined,
    bot: BOT_SKILLS.find((skill) => skill === params.get('bot')),
  };
}
