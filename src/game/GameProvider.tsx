import { useStore } from 'jotai';
import { useMemo, type ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { createGameSession } from './game-session';
import { GameContext } from './use-game';

export function GameProvider({
  game,
  children,
}: {
  game: GameEntry;
  children: ReactNode;
}): ReactNode {
  const store = useStore();
  const session = useMemo(() => createGameSession(game, store), [game, store]);
  return <GameContext value={session}>{children}</GameContext>;
}
