import { createContext, useContext } from 'react';
import type { GameSession } from './game-session';

export const GameContext = createContext<GameSession | undefined>(undefined);

export function useGame(): GameSession {
  const session = useContext(GameContext);
  if (!session) throw new Error('useGame must be used within a GameProvider');
  return session;
}
