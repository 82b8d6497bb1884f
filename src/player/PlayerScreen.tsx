import { useAtomValue } from 'jotai';
import { useCallback, useEffect, useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { gameSpeedAtom } from '#device/device-store.ts';
import type { Options } from '#kit/contract/entry.ts';
import type { RunResult } from '#kit/contract/run.ts';
import { keepFocus } from '#game/area/focus.ts';
import { GameArea } from '#game/area/GameArea.tsx';
import { Overlay } from '#game/area/Overlay.tsx';
import { Scoreboard } from '#game/area/Scoreboard.tsx';
import type { GameSession } from '#game/game-session.ts';
import { RunButtons } from '#game/layout/RunButtons.tsx';
import { LevelCleared } from '#game/levels/LevelCleared.tsx';
import { RetryInput, useRetry } from '#game/retry/use-retry.ts';
import type { StartGate } from '#game/run/controller.ts';
import { plainRequest } from '#game/run/request.ts';
import { outlineRun } from '#game/run/resolve.ts';
import { useRunController } from '#game/run/use-run.ts';
import { useGame } from '#game/use-game.ts';
import { lateComponent, warnUnloaded } from '#lib/late.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { playerKeeper, type OpenVariant } from './player-keeper';
import styles from './PlayerScreen.module.css';
import { StartPanel } from './StartPanel';

const PausePanel = lateComponent(
  async () => (await import('#game/panels/PausePanel.tsx')).PausePanel,
);
const PlayerResult = lateComponent(async () => (await import('./PlayerResult')).PlayerResult);

const atOnce: StartGate = (start) => start();

export function PlayerScreen({
  search,
  variant,
  about,
}: {
  search?: string;
  variant?: OpenVariant;
  about?: ReactNode;
}): ReactNode {
  const { game, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const keeperFor = useCallback(
    (session: GameSession) => playerKeeper(session, variant),
    [variant],
  );
  const controller = useRunController(useAtomValue(gameSpeedAtom), keeperFor);
  const retry = useRetry(controller, atOnce);
  const run = useAtomValue(controller.run);
  const finish = useAtomValue(controller.finish);
  const problem = useAtomValue(controller.problem);
  const [closedResult, setClosedResult] = useState<RunResult>();

  const asked = useMemo(() => plainRequest(game, new URLSearchParams(search), {}), [game, search]);
  const [level, setLevel] = useState(asked.level);
  const [chosen, setChosen] = useState<Options>({});
  const request = useMemo(() => {
    const { classic, deluxe } = asked.options;
    const options = { classic: { ...classic, ...chosen }, deluxe: { ...deluxe, ...chosen } };
    return { ...asked, options, level, variant: variant && {} };
  }, [asked, chosen, level, variant]);
  useLayoutEffect(() => controller.open(request), [controller, request]);

  const isShown = status !== 'loading';
  useEffect(() => {
    if (isShown) Promise.all([PausePanel.load(), PlayerResult.load()]).catch(warnUnloaded);
  }, [isShown]);

  const terms = run?.record ?? { ...outlineRun(game, request).terms, assisted: false };
  const hasBegun = isShown && status !== 'menu';
  // The start panel of a plain address does not wait for the game.
  const isKnown = Boolean(run) || !(variant || level);
  const isResultOpen = finish !== undefined && finish.result !== closedResult;
  const levels = {
    terms,
    given: asked.level,
    onPick(picked?: number): void {
      if (finish) setClosedResult(finish.result);
      if (picked === terms.level) controller.restart();
      setLevel(picked);
    },
  };

  return (
    <main className={styles.player} data-immersive data-begun={hasBegun || undefined}>
      <div className={styles.strip} onMouseDown={keepFocus} hidden={!hasBegun}>
        <Scoreboard />
        <RunButtons
          onRestart={() => controller.restart()}
          onShowResult={finish && (() => setClosedResult(undefined))}
        />
      </div>
      <GameArea>
        {problem !== undefined ? (
          <Overlay role="alert">
            <h2>This game cannot be played</h2>
            <p>{problem}</p>
          </Overlay>
        ) : !hasBegun ? (
          isKnown && (
            <StartPanel
              levels={levels}
              run={run}
              about={about}
              onChoose={(id, value) => setChosen({ ...chosen, [id]: value })}
              onStart={() => controller.start()}
            />
          )
        ) : status === 'paused' ? (
          <PausePanel retry={retry} />
        ) : (
          status === 'playing' && reachesLevels(terms) && !terms.assisted && <LevelCleared />
        )}
        {isShown && <RetryInput retry={retry} isResultOpen={isResultOpen} />}
      </GameArea>
      {isResultOpen && (
        <PlayerResult
          run={finish}
          levels={levels}
          onClose={() => setClosedResult(finish.result)}
          onPlayAgain={() => controller.playAgain()}
        />
      )}
    </main>
  );
}
