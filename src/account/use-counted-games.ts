import { useEffect, useState } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { GAMES } from '#lib/games.ts';
import { late, warnUnloaded } from '#lib/late.ts';
import { SAMPLE_FIGURES } from '#lib/site.ts';

function useDevicePlays(): readonly GameEntry[] {
  const [games, setGames] = useState(GAMES);
  useEffect(() => {
    late(() => import('./device-plays'))
      .load()
      .then(({ devicePlays }) => {
        const plays = devicePlays();
        setGames(GAMES.map((game) => ({ ...game, plays: plays.get(game.id) })));
      }, warnUnloaded);
  }, []);
  return games;
}

/** The games. On a site without sample figures, their `plays` are this device's. */
export const useCountedGames = SAMPLE_FIGURES ? (): readonly GameEntry[] => GAMES : useDevicePlays;
