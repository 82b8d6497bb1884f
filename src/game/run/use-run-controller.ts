import { atom, useAtomValue, useStore } from 'jotai';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { currentAccount } from '#account/current-account.ts';
import { keptRunIdAtom } from '#account/kept-run.ts';
import { gameSpeedAtom } from '#device/device-store.ts';
import { useGame } from '../use-game';
import { carried } from '#runs/record/links.ts';
import { savedRuns } from '#runs/saves/save-store.ts';
import type { RunRequest } from './run-request';
import { RunController } from './run-controller';
import type { Finish } from './run-state';

/** The result that was on screen when the player left, by history entry, for Back to return to. */
const leftResultAtom = atom<{ entry: string; account: string; finish: Finish }>();

function useResultOnReturn(controller: RunController): void {
  const store = useStore();
  const { key, pathname } = useLocation();
  const entry = `${pathname} ${key}`;

  const arrive = useEffectEvent((): void => {
    const left = store.get(leftResultAtom);
    if (left?.entry !== entry || left.account !== currentAccount()) return;
    if (left.finish.run.record.id !== store.get(keptRunIdAtom)) controller.showAgain(left.finish);
  });
  const leave = useEffectEvent((): void => {
    const finish = store.get(controller.state.finish);
    const isReturning = store.get(controller.state.isRebuilding);
    if (finish) store.set(leftResultAtom, { entry, finish, account: currentAccount() });
    else if (!isReturning && store.get(leftResultAtom)?.entry === entry)
      store.set(leftResultAtom, undefined);
  });
  useLayoutEffect(() => {
    arrive();
    return () => leave();
  }, []);
}

/** Carries out "Take over from here", once: after that the address is an ordinary race. */
function useTakeOver(controller: RunController, request: RunRequest | undefined): void {
  const place = useLocation();
  const navigate = useNavigate();
  useEffect(() => {
    const { from, ...state } = carried(place);
    if (from === undefined || !request?.race) return;
    controller.takeOver(from);
    void navigate({ search: place.search, hash: place.hash }, { state, replace: true });
  }, [controller, place, request, navigate]);
}

/** Carries out a Continue that was pressed on another screen, once. */
function useLinkedContinue(controller: RunController, request: RunRequest | undefined): void {
  const place = useLocation();
  const navigate = useNavigate();
  useEffect(() => {
    const { continues, ...state } = carried(place);
    if (!continues || !request) return;
    const save = savedRuns(currentAccount()).find(({ record }) => record.id === continues);
    if (save) controller.continue(save);
    void navigate({ search: place.search, hash: place.hash }, { state, replace: true });
  }, [controller, place, request, navigate]);
}

/** Plays at the device's game speed. A run with any slowed moment in it is assisted for good. */
function useGameSpeed(controller: RunController): void {
  const { bus, atoms } = useGame();
  const speed = useAtomValue(gameSpeedAtom) / 100;
  const mounted = useAtomValue(atoms.mounted);
  const playing = useAtomValue(atoms.status) === 'playing';
  const runId = useAtomValue(controller.state.record)?.id;
  useLayoutEffect(() => {
    if (mounted) bus.emit('configure', { speed });
    if (runId && playing && speed < 1) controller.markAssisted();
  }, [bus, mounted, speed, playing, runId, controller]);
}

/** There is no request while a link's rival or variant is on its way. */
export function useRunController(request: RunRequest | undefined): RunController {
  const session = useGame();
  const store = useStore();
  const controller = useMemo(() => new RunController(session, store), [session, store]);
  // A layout effect, so that leaving the page saves the run before the game is taken down.
  useLayoutEffect(() => controller.start(), [controller]);
  useResultOnReturn(controller);
  useLayoutEffect(() => {
    if (request) controller.open(request);
    else session.bus.emit('pause');
  }, [controller, session, request]);
  useTakeOver(controller, request);
  useLinkedContinue(controller, request);
  useGameSpeed(controller);
  return controller;
}
