import { atom, useAtomValue, useStore } from 'jotai';
import { useHydrateAtoms } from 'jotai/utils';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { modeOf, pickOptions } from '#kit/contract/modes.ts';
import { currentAccount } from '#account/current-account.ts';
import { gameOptionsAtom } from '#device/device-store.ts';
import type { RunController } from '#game/run/controller.ts';
import type { Finish } from '#game/run/credit.ts';
import type { RunRequest } from '#game/run/request.ts';
import type { Resumption } from '#game/run/resumptions.ts';
import { useGame } from '#game/use-game.ts';
import { useToday } from '#lib/use-today.ts';
import { carried } from '#runs/record/links.ts';
import { savedRuns } from '#runs/saves/save-store.ts';
import { useLevelAddress } from '#game/levels/use-levels.ts';
import { requestAt } from './request-at';

/** The result that was on screen when the player left, by history entry, for Back to return to. */
const leftResultAtom = atom<{ entry: string; account: string; finish: Finish }>();

/** Has the controller play what the address and its history entry ask for. */
export function useAddress(controller: RunController): RunRequest {
  const { game, atoms } = useGame();
  const store = useStore();
  const place = useLocation();
  const navigate = useNavigate();
  const withLevel = useLevelAddress();
  const entry = `${place.pathname} ${place.key}`;
  const { from, continues, ...kept } = carried(place);

  // Through text, so that the request changes only when the run would.
  const text = JSON.stringify(requestAt(game, place, useToday(), useAtomValue(gameOptionsAtom)));
  const request = useMemo(() => JSON.parse(text) as RunRequest, [text]);
  // The first render is all that a prerendered page has, so it must already be of this mode.
  const { mode } = request;
  useHydrateAtoms([
    [atoms.planned, { mode, options: pickOptions(modeOf(game, mode), request.options[mode]) }],
  ]);

  const open = useEffectEvent((): void => {
    const left = store.get(leftResultAtom);
    const save =
      continues && savedRuns(currentAccount()).find(({ record }) => record.id === continues);
    const isBack = left?.entry === entry && left.account === currentAccount();
    let resumption: Resumption | undefined;
    if (save) resumption = { save };
    else if (from !== undefined) resumption = { takeoverAt: from };
    else if (isBack && !store.get(controller.run)) resumption = { finish: left.finish };
    controller.open(request, resumption);
  });
  useLayoutEffect(() => open(), [controller, request]);
  // The list of unfinished runs can lead to the address that is open already.
  useLayoutEffect(() => (continues ? open() : undefined), [continues]);

  // Continue and "Take over from here" are carried out once, and not again after a reload.
  useEffect(() => {
    if (continues || from !== undefined) {
      void navigate({ search: place.search, hash: place.hash }, { state: kept, replace: true });
    }
  });

  // A level that did not open leaves the address, or Share would send it on.
  const run = useAtomValue(controller.run);
  useEffect(() => {
    if (run?.request !== request || !request.level || run.record.level === request.level) return;
    void navigate(withLevel(), { replace: true });
  });

  const leave = useEffectEvent((): void => {
    const finish = store.get(controller.finish);
    if (finish) store.set(leftResultAtom, { entry, finish, account: currentAccount() });
    else if (!store.get(controller.isResuming) && store.get(leftResultAtom)?.entry === entry) {
      store.set(leftResultAtom, undefined);
    }
  });
  useLayoutEffect(() => () => leave(), []);
  return request;
}
