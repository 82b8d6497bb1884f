import { useStore } from 'jotai';
import { useMemo, type ReactNode } from 'react';
import type { GameEntry } from '../../scenes/kit/contract/entry';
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
