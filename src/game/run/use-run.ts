import { useAtomValue, useStore } from 'jotai';
import { useLayoutEffect, useMemo } from 'react';
import type { GameSession, Store } from '../game-session';
import { useGame } from '../use-game';
import { RunController } from './controller';
import type { Keeper } from './keeper';

/** The controller of this game's runs, played at `speed` percent. */
export function useRunController(
  speed: number,
  keeperFor: (session: GameSession, store: Store) => Keeper,
): RunController {
  const session = useGame();
  const { bus, atoms } = session;
  const store = useStore();
  const controller = useMemo(
    () => new RunController(session, store, keeperFor(session, store)),
    [session, store, keeperFor],
  );
  // A layout effect, so that leaving the page saves the run before the game is taken down.
  useLayoutEffect(() => controller.listen(), [controller]);

  const mounted = useAtomValue(atoms.mounted);
  const playing = useAtomValue(atoms.status) === 'playing';
  const runId = useAtomValue(controller.run)?.record.id;
  useLayoutEffect(() => {
    if (mounted) bus.emit('configure', { speed: speed / 100 });
    // A run with any slowed moment in it is assisted for good.
    if (runId && playing && speed < 100) controller.markAssisted();
  }, [bus, mounted, speed, playing, runId, controller]);
  return controller;
}
