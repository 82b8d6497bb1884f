import type { GameEntry, Options } from '#kit/contract/entry.ts';
import { plainRequest, type RunRequest } from '#game/run/request.ts';
import { isDay, type Day } from '#lib/days.ts';
import { dailyGame } from '#runs/daily/schedule.ts';
import { BOT_SKILLS } from '#runs/ranking/bot-names.ts';
import { textToRace, variantCodeIn, type Place } from '#runs/record/links.ts';

/** Nonsense in the address falls back to the defaults. `chosen` is by `optionsKey`. */
export function requestAt(
  game: GameEntry,
  place: Place,
  today: Day,
  chosen: Readonly<Record<string, Options>> = {},
): RunRequest {
  const params = new URLSearchParams(place.search);
  const plain = plainRequest(game, params, chosen);
  const { mode, options } = plain;

  const race = textToRace(place);
  if (race !== undefined) return { mode, options, source: { kind: 'race', rival: { code: race } } };

  const [code, slug] = [variantCodeIn(place.hash), params.get('variant')];
  const variant = code !== undefined ? { code } : slug ? { slug } : undefined;
  const day = params.get('daily') ?? '';
  if (isDay(day) && !variant) {
    const late = day !== today || dailyGame(day)?.id !== game.id;
    return { mode: 'classic', options, source: { kind: 'daily', day, late } };
  }
  return { ...plain, variant, bot: BOT_SKILLS.find((skill) => skill === params.get('bot')) };
}
