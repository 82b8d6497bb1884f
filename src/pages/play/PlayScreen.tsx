import { useAtomValue } from 'jotai';
import { useEffect, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { RunResult } from '#kit/contract/run.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import { gameSpeedAtom } from '#device/device-store.ts';
import { GameArea } from '#game/area/GameArea.tsx';
import { Scoreboard } from '#game/area/Scoreboard.tsx';
import { GameInfo } from '#game/layout/GameInfo.tsx';
import { PlayLayout } from '#game/layout/PlayLayout.tsx';
import { RunButtons } from '#game/layout/RunButtons.tsx';
import { LevelCleared } from '#game/levels/LevelCleared.tsx';
import { GameMenu } from '#game/menu/GameMenu.tsx';
import { HowToPlay } from '#game/panels/HowToPlay.tsx';
import { PausePanel } from '#game/panels/PausePanel.tsx';
import { RebuildPanel } from '#game/panels/RebuildPanel.tsx';
import { RivalScore } from '#game/race/RaceSlots.tsx';
import { FinishDialog, Result } from '#game/result/Result.tsx';
import { OwnerNote } from '#game/result/OwnerNote.tsx';
import { RetryInput, useRetry } from '#game/retry/use-retry.ts';
import { outlineRun } from '#game/run/resolve.ts';
import { siteKeeper } from '#game/run/site-keeper.ts';
import { useRunController } from '#game/run/use-run.ts';
import { useGame } from '#game/use-game.ts';
import { lateComponent, warnUnloaded } from '#lib/late.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { addressOf } from '#runs/record/address.ts';
import { runLabel } from '#runs/record/label.ts';
import { haveSameAddress } from '#runs/record/slot.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { usePageTitle } from '#ui/use-page-title.ts';
import { ownTitleOf } from '#variants/variant.ts';
import { BadLink } from './BadLink';
import { TuneLink } from './TuneLink';
import { useAddress } from './use-address';
import { useDailyRollover } from './use-daily-rollover';

const Best = lateComponent(async () => (await import('#game/stats/PlayerStats.tsx')).BestReadout);
const Stats = lateComponent(async () => (await import('#game/stats/PlayerStats.tsx')).StatsPanel);

export function PlayScreen(): ReactNode {
  const { game, atoms } = useGame();
  const { user } = useAuth();
  const navigate = useNavigate();
  const status = useAtomValue(atoms.status);
  const controller = useRunController(useAtomValue(gameSpeedAtom), siteKeeper);
  const request = useAddress(controller);
  const run = useAtomValue(controller.run);
  const finish = useAtomValue(controller.finish);
  const problem = useAtomValue(controller.problem);
  const isResuming = useAtomValue(controller.isResuming);
  const [closedResult, setClosedResult] = useState<RunResult>();

  const record = run?.record;
  const terms = record ?? { ...outlineRun(game, request).terms, assisted: false };
  // The menu of a plain address does not wait for the game.
  const isKnown =
    Boolean(record) || !(request.variant || request.level || 'rival' in request.source);
  const ownTitle = ownTitleOf(terms.variant);
  usePageTitle(ownTitle ?? game.title);
  const hasMenu = isKnown && (status === 'loading' || status === 'menu');
  const unlessPastMidnight = useDailyRollover(terms.source);
  const retry = useRetry(controller, unlessPastMidnight);

  const isShown = status !== 'loading';
  useEffect(() => void (isShown && FinishDialog.load().catch(warnUnloaded)), [isShown]);

  /** The address follows the run, so that Play Again and a reload stay with it. */
  function continueRun(save: SavedRun): void {
    controller.reopen({ save }, ({ race }, isResumed) => {
      // A rival that no longer plays back has no address to go to.
      const hasAddress = isResumed && (race || save.record.source.kind !== 'race');
      if (!hasAddress || haveSameAddress(save.record, terms)) return;
      const { to, state } = addressOf(game, save.record);
      void navigate(to, { state, replace: true });
    });
  }

  return (
    <PlayLayout
      game={game}
      status={status}
      variant={request.variant && !record && problem === undefined ? null : terms.variant}
      subtitle={isKnown && runLabel(ownTitle ? { ...terms, variant: undefined } : terms)}
      info={
        <GameInfo game={{ ...game, difficulty: terms.variant?.difficulty ?? game.difficulty }} />
      }
      toolbar={
        <>
          <Scoreboard>
            {terms.source.kind === 'race' || terms.bot ? (
              <RivalScore isBot={Boolean(terms.bot)} />
            ) : (
              user && record && <Best user={user} record={record} />
            )}
          </Scoreboard>
          <RunButtons
            onRestart={() => controller.restart()}
            onShowResult={finish && (() => setClosedResult(undefined))}
          />
        </>
      }
      sidebar={
        <>
          {user && record && <Stats user={user} record={record} />}
          <HowToPlay objective={terms.variant?.objective} />
          <TuneLink terms={terms} run={run} />
        </>
      }
    >
      <GameArea>
        {problem !== undefined ? (
          <BadLink source={request.source} problem={problem} />
        ) : isResuming ? (
          <RebuildPanel progress={controller.resuming} />
        ) : hasMenu ? (
          <GameMenu
            terms={terms}
            run={run}
            onStart={() => unlessPastMidnight(() => controller.start())}
            onContinue={continueRun}
          />
        ) : status === 'paused' ? (
          <PausePanel retry={retry}>{record && <OwnerNote record={record} />}</PausePanel>
        ) : (
          status === 'playing' && reachesLevels(terms) && !terms.assisted && <LevelCleared />
        )}
        {isShown && (
          <RetryInput
            retry={retry}
            isResultOpen={Boolean(finish && finish.result !== closedResult)}
          />
        )}
      </GameArea>
      {finish && finish.result !== closedResult && (
        <Result
          run={finish}
          onClose={() => setClosedResult(finish.result)}
          onPlayAgain={() => unlessPastMidnight(() => controller.playAgain())}
        />
      )}
    </PlayLayout>
  );
}
