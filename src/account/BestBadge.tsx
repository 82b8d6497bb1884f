import { useAtomValue } from 'jotai';
import { lazy, Suspense, type ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { userStore } from './user-store';

// It needs the progress store, which a list of games does without until someone is signed in.
const BestScore = lazy(() =>
  import('./BestScore').catch(() => ({ default: (): ReactNode => null })),
);

/** The signed-in player's best in a game, for the picture on its card. */
export function BestBadge({ game }: { game: GameEntry }): ReactNode {
  const user = useAtomValue(userStore.atom);
  return (
    user && (
      <Suspense>
        <BestScore user={user} gameId={game.id} />
      </Suspense>
    )
  );
}
