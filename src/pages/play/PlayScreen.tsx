import { useAtomValue } from 'jotai';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { GameArea } from '#game/area/GameArea.tsx';
import { Scoreboard } from '#game/area/Scoreboard.tsx';
import { GameInfo } from '#game/layout/GameInfo.tsx';
import { PlayLayout } from '#game/layout/PlayLayout.tsx';
import { HowToPlay } from '#game/panels/HowToPlay.tsx';
import { PausePanel } from '#game/panels/PausePanel.tsx';
import { useGame } from '#game/use-game.ts';
import { addressOf } from '#runs/record/address.ts';
import { runLabel } from '#runs/record/label.ts';
import { courseOf } from '#runs/record/slot.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { Best, FinishRewards, OwnerNote, YourStats } from '#game/stats/PlaySlots.tsx';
import { FinishDialog } from '#game/result/FinishDialog.tsx';
import { GameMenu } from '#game/menu/GameMenu.tsx';
import { useAskedLevel, useLevelChunk } from '#game/levels/use-asked-level.ts';
import { RebuildPanel } from '#game/panels/RebuildPanel.tsx';
import { RivalScore } from '#game/race/RaceSlots.tsx';
import { useBot } from '#game/run/use-bot.ts';
import { useRace } from '#game/run/use-race.ts';
import { useReplayChunk } from '#game/run/use-replay-chunk.ts';
import { useRunRequest } from '#game/run/run-request.ts';
import type { Finish } from '#game/run/run-state.ts';
import { useRunController } from '#game/run/use-run-controller.ts';
import { RunButtons } from '#game/layout/RunButtons.tsx';
import { TuneLink } from './TuneLink';
import { useDailyRollover } from '#game/run/use-daily-rollover.ts';
import { BadVariantLink, useVariant } from '#game/run/use-variant.tsx';

function ifLoaded<Value>(value: Value | 'pending'): Value | undefined {
  return value === 'pending' ? undefined : value;
}

export function PlayScreen(): ReactNode {
  const { game, bus, atoms } = useGame();
  const navigate = useNavigate();
  const status = useAtomValue(atoms.status);
  const race = useRace();
  const { variant, problem, pending } = useVariant();
  const bot = useBot();
  const level = useAskedLevel(variant);
  const request = useRunRequest(game, {
    variant,
    race: ifLoaded(race),
    bot: ifLoaded(bot),
    level: ifLoaded(level),
  });
  const isReady = !pending && ![race, bot, level].includes('pending');
  const controller = useRunController(isReady ? request : undefined);
  const record = useAtomValue(controller.state.record);
  const finish = useAtomValue(controller.state.finish);
  const isRebuilding = useAtomValue(controller.state.isRebuilding);
  const [closedResult, setClosedResult] = useState<Finish['run']>();
  const replays = useReplayChunk();
  const levels = useLevelChunk(record?.level);
  const terms = record ?? { ...request.terms, assisted: false };
  const unlessPastMidnight = useDailyRollover(terms.source);
  const inMenu = status === 'loading' || status === 'menu';

  /** The address follows the run, so that Play Again and a reload stay with it. */
  function continueRun(save: SavedRun): void {
    controller.continue(save, () => {
      if (courseOf(save.record) === courseOf(request.terms)) return;
      const { to, state } = addressOf(game, save.record);
      void navigate(to, { state, replace: true });
    });
  }

  return (
    <PlayLayout
      game={game}
      subtitle={(record || isReady) && runLabel(terms)}
      info={
        <GameInfo game={{ ...game, difficulty: terms.variant?.difficulty ?? game.difficulty }} />
      }
      toolbar={
        <>
          <Scoreboard>
            {terms.source.kind === 'race' || terms.bot ? (
              <RivalScore isBot={Boolean(terms.bot)} />
            ) : (
              <Best record={record} />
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
          <YourStats record={record} />
          <HowToPlay />
          <TuneLink terms={terms} />
        </>
      }
    >
      <GameArea>
        {isRebuilding && <RebuildPanel progress={controller.state.rebuilding} />}
        {inMenu && isReady && !isRebuilding && (
          <GameMenu
            request={request}
            onStart={() => unlessPastMidnight(() => bus.emit('start'))}
            onContinue={continueRun}
          />
        )}
        {status === 'paused' && !isRebuilding && (
          <PausePanel>{record && <OwnerNote record={record} />}</PausePanel>
        )}
        {problem !== undefined && <BadVariantLink problem={problem} />}
      </GameArea>
      {levels && record && <levels.LevelLock record={record} />}
      {finish && finish.run !== closedResult && (
        <FinishDialog
          run={finish.run}
          onClose={() => setClosedResult(finish.run)}
          onPlayAgain={() => unlessPastMidnight(() => controller.playAgain())}
        >
          {replays && <replays.RaceVerdict finish={finish} />}
          {replays && <replays.DailyResult finish={finish} />}
          {replays && <replays.LevelOutcome run={finish.run} />}
          <FinishRewards run={finish.run} report={finish.report} />
          {replays && <replays.VisitorOffer finish={finish} />}
          {replays && <replays.ReplayButtons run={finish.run} />}
        </FinishDialog>
      )}
    </PlayLayout>
  );
}
