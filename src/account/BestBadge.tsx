import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { lateComponent } from '#lib/late.ts';
import { userStore } from './user-store';

// It needs the progress store, which a list of games does without until someone is signed in.
const BestScore = lateComponent(async () => (await import('./BestScore')).default);

/** The signed-in player's best in a game, for the picture on its card. */
export function BestBadge({ game }: { game: GameEntry }): ReactNode {
  const user = useAtomValue(userStore.atom);
  return user && <BestScore user={user} gameId={game.id} />;
}
