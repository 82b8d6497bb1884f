import { useAtomValue, useStore } from 'jotai';
import { useCallback, useEffect, useRef, useState } from 'react';
import { isTwoPlayer, modeOf } from '../../../scenes/kit/contract/modes';
import type { FinishedRun, RunKind } from '../finished-run';
import { randomToken } from '../random-token';
import { useGame } from '../session/use-game';
import type { RunRequest } from './run-request';

export interface Runs {
  /** The run that has just ended, until the next one is built. */
  readonly finished: FinishedRun | undefined;
  /** Back to the menu, with a fresh run. */
  readonly restart: () => void;
  /** Straight into a fresh run. */
  readonly playAgain: () => void;
}

/** Builds each run that the request asks for, and says what its finish counts as. */
export function useRuns(request: RunRequest): Runs {
  const { game, bus, atoms } = useGame();
  const store = useStore();
  const mounted = useAtomValue(atoms.mounted);
  const [finished, setFinished] = useState<FinishedRun>();
  const current = useRef<Pick<FinishedRun, 'id' | 'kind'>>(undefined);

  const build = useCallback(
    (autoStart: boolean): void => {
      if (!mounted) return;
      const { runtime, playable } = mounted;
      const twoPlayer = isTwoPlayer(modeOf(game, request.mode), request.options);
      const kind: RunKind = twoPlayer ? 'two-player' : request.seed ? 'seeded' : 'ordinary';
      current.current = { id: randomToken(12), kind };
      try {
        const seed = request.seed ?? randomToken(8);
        bus.emit('restart', {
          setup: runtime.setupFor(game, playable, { ...request, seed }),
          autoStart,
        });
      } catch (error) {
        mounted.handle.destroy();
        bus.emit('failed', error as Error);
      }
    },
    [game, bus, mounted, request],
  );

  useEffect(() => {
    const stops = [
      bus.on('restart', () => setFinished(undefined)),
      bus.on('gameOver', ({ result, recording }) => {
        if (!current.current) return;
        const { id, kind } = current.current;
        const helped = result.assisted && kind !== 'two-player';
        setFinished({ id, result, recording, kind: helped ? 'assisted' : kind });
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [bus]);

  const built = useRef<{ mounted: unknown; request: RunRequest }>(undefined);
  useEffect(() => {
    const last = built.current;
    const sameLink =
      last && last.request.mode === request.mode && last.request.seed === request.seed;
    // Another tab may change the saved options; that must not end a run here.
    if (
      sameLink &&
      last.mounted === mounted &&
      !['loading', 'menu'].includes(store.get(atoms.status))
    )
      return;
    built.current = { mounted, request };
    build(false);
  }, [build, mounted, request, store, atoms]);

  return { finished, restart: () => build(false), playAgain: () => build(true) };
}
