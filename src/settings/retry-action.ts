import type { ActionSpec } from '#kit/contract/controls.ts';
import type { Bindings } from './bindings';

/** Stored among a game's actions, under an id that no game has. */
export const RETRY_ID = 'page:retry';

/** Best first. Only R is a letter on any layout. */
const USUAL_KEYS = ['KeyR', 'Backspace', 'Delete'];

/** Retry, with keys that `actions` leave free: a game's or a player's own use of a key wins. */
export function retryAction(actions: readonly ActionSpec[], bindings: Bindings): ActionSpec {
  const taken = actions.flatMap(({ keys }) => keys);
  const readsLetters = taken.some((key) => key.startsWith('letter:'));
  const isFree = (key: string): boolean =>
    !taken.includes(key) && !(readsLetters && key.startsWith('Key'));
  const own = bindings[RETRY_ID]?.filter(isFree);
  const keys = own?.length ? own : USUAL_KEYS.filter(isFree).slice(0, 1);
  return { id: RETRY_ID, label: 'Retry', keys };
}
