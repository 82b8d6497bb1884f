import { useAtomValue } from 'jotai';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useGame } from '../use-game';
import { textToRace, watchTarget } from '#runs/record/links.ts';
import type { Race } from '#runs/ranking/race.ts';
import { loadReplayChunk } from './use-replay-chunk';

/** The run that the address asks to race. One that cannot be raced goes to the page that says why. */
export function useRace(): Race | 'pending' | undefined {
  const { game, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const text = textToRace(useLocation());
  const navigate = useNavigate();
  const [loaded, setLoaded] = useState<{ text: string; race: Race }>();

  const explain = useEffectEvent((unfit: string): void => {
    const { to, state } = watchTarget(unfit);
    void navigate(to, { state, replace: true });
  });

  useEffect(() => {
    if (text === undefined || !mounted) return undefined;
    const leaving = new AbortController();
    void loadReplayChunk()
      .then(({ loadRace }) => loadRace(game, mounted, text, leaving.signal))
      .catch(() => undefined)
      .then((race) => {
        if (leaving.signal.aborted) return;
        if (race) setLoaded({ text, race });
        else explain(text);
      });
    return () => leaving.abort();
  }, [game, mounted, text]);

  if (text === undefined) return undefined;
  return loaded?.text === text ? loaded.race : 'pending';
}
