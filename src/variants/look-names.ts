import type { GameEntry } from '#kit/contract/entry.ts';
import { modesOf } from '#kit/contract/modes.ts';
import type { Playable } from '#kit/contract/playable.ts';
import { allCharacters } from '#kit/look/characters.ts';
import type { Look } from '#kit/look/look.ts';
import { castOf } from '#kit/look/members.ts';
import { showValue } from '#kit/tuning/check.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { nearestName } from '#kit/tuning/suggest.ts';
import { failedToLoad } from '#lib/late.ts';
import { fitVariant } from './fit';
import type { Variant } from './format';

const MOST_PROBLEMS = 5;

function helpFor(name: string, names: readonly string[]): string {
  const meant = nearestName(name, names);
  return meant ? `Did you mean ${meant}?` : `It has: ${names.join(', ')}.`;
}

/** Values decide who is in the cast, so it is taken from the variant's and from each mode's. */
async function memberIds(game: GameEntry, playable: Playable, variant: Variant): Promise<string[]> {
  const { schema, tuningFile } = playable;
  const casts = await Promise.all([
    castOf(playable, fitVariant(game, playable, variant).tuning, variant.options),
    ...modesOf(game).map((mode) =>
      castOf(playable, readTuningFile(game.id, schema, tuningFile, mode)),
    ),
  ]).catch(failedToLoad);
  return [...new Set(casts.flat().map(({ id }) => id))];
}

async function unknownCharacters({ pictures = {} }: Look): Promise<string[]> {
  const borrowed = Object.values(pictures).filter((one) => one.kind === 'character');
  const all = borrowed.length > 0 ? await allCharacters().catch(failedToLoad) : [];
  return borrowed.flatMap(({ game, member }) => {
    const games = [...new Set(all.map((one) => one.game))];
    const members = all.filter((one) => one.game === game).map((one) => one.member);
    if (members.includes(member)) return [];
    return members.length > 0
      ? `${game} has no character ${showValue(member)}. ${helpFor(member, members)}`
      : `this site has no game ${showValue(game)} to borrow from. ${helpFor(game, games)}`;
  });
}

/** A game passes over a name that it lacks, so a slip in a file would go unseen. One fault to a line. */
export async function checkLookNames(
  game: GameEntry,
  playable: Playable,
  variant: Variant,
): Promise<void> {
  const { look } = variant;
  if (!look) return;
  const members = await memberIds(game, playable, variant);
  const sounds = Object.keys(playable.sounds);
  const problems = [
    ...Object.keys(look.pictures ?? {})
      .filter((id) => !members.includes(id) && !id.startsWith('card-'))
      .map((id) => `the cast of ${game.title} has no ${showValue(id)}. ${helpFor(id, members)}`),
    ...Object.keys(look.sounds ?? {})
      .filter((id) => !sounds.includes(id))
      .map((id) => `${game.title} has no sound ${showValue(id)}. ${helpFor(id, sounds)}`),
    ...(await unknownCharacters(look)),
  ];
  if (problems.length > 0) throw new Error(problems.slice(0, MOST_PROBLEMS).join('\n'));
}
