import type { Playable } from '#kit/contract/playable.ts';
import type { Look } from '#kit/look/look.ts';
import { readLook } from '#kit/look/read-look.ts';
import { loadSkin } from '#kit/look/load-skin.ts';
import { showNotice } from '#lib/notices.ts';
import { refillLook } from '#variants/left-out.ts';
import type { Resolver } from './keeper';
import type { Run } from './resolve';

/** The last look that came with all its pictures, for its own replay and its own save. */
let lastWhole: Look | undefined;

function checked(json: unknown): Look | undefined {
  try {
    return readLook(json);
  } catch {
    const text = 'The pictures and sounds in this replay cannot be read, so it has the game’s own.';
    showNotice({ id: 'unread-look', text });
    return undefined;
  }
}

/** The look of a variant or a replay, made ready for the game. */
export async function openLook(
  gameId: string,
  playable: Playable,
  json: unknown,
  { knownLooks }: Pick<Resolver, 'knownLooks'>,
): Promise<Pick<Run, 'look' | 'skin'>> {
  const given = checked(json);
  if (!given) return {};
  const look = given.leftOut
    ? refillLook(given, [lastWhole, ...((await knownLooks?.(gameId)) ?? [])])
    : (lastWhole = given);
  return { look, skin: await loadSkin(playable, look) };
}
