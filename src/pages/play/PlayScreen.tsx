import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Best, FinishRewards, YourStats } from './account/PlaySlots';
import { useRecordFinish } from './account/use-record-finish';
import { RivalScore } from './replay/RaceSlots';
import { useBestReplay } from './replay/use-best-replay';
import { useReplayChunk } from './replay/use-replay-chunk';
import { useRace, useTakeOver } from './replay/use-race';
import { useKeepSaving } from './resume/use-resume';
import { TuneLink } from './TuneLink';
import { useVariant } from './use-variant';
import { GameArea } from '../../game/area/GameArea';
import { Readout, Scoreboard } from '../../game/area/Scoreboard';
import { useGame } from '../../game/use-game';
import { FinishDialog } from './FinishDialog';
import { GameMenu } from './GameMenu';
import { HowToPlay } from '../../game/panels/HowToPlay';
import { PausePanel } from '../../game/panels/PausePanel';
import { PlayLayout } from '../../game/layout/PlayLayout';
import { useRunRequest } from './run-request';
import { RunButtons } from './RunButtons';
import { useGameSpeed } from './use-game-speed';
import { useRuns } from './use-runs';

export function PlayScreen(): ReactNode {
  const { game, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const [request, badLink] = useVariant(useRunRequest(game, useRace()));
  const { finished, restart, playAgain, pickUp } = useRuns(request);
  // A continued run brings its own terms, whatever the address says.
  const current = useAtomValue(atoms.ticket)?.request ?? request;
  const receipt = useRecordFinish(finished);
  const replays = useReplayChunk();
  useGameSpeed();
  useTakeOver(request, pickUp);
  useKeepSaving(replays);
  useBestReplay(receipt);

  return (
    <PlayLayout
      game={game}
      toolbar={
        <>
          <Scoreboard>
            {current.race ? <RivalScore /> : !current.tuning && <Best request={current} />}
            {current.tuning && <Readout label="Run" value="Tuned" />}
          </Scoreboard>
          <RunButtons onRestart={restart} />
        </>
      }
      sidebar={
        <>
          <YourStats request={current} />
          <HowToPlay />
          <TuneLink mode={request.mode} />
        </>
      }
    >
      <GameArea>
        {(status === 'loading' || status === 'menu') && !request.pending && (
          <GameMenu request={request} pickUp={pickUp} />
        )}
        {status === 'paused' && <PausePanel />}
        {badLink}
      </GameArea>
      {finished && (
        <FinishDialog
          key={finished.id}
          run={finished}
          tuned={Boolean(current.tuning)}
          onPlayAgain={playAgain}
        >
          {replays && current.race && <replays.RaceVerdict run={finished} race={current.race} />}
          <FinishRewards run={finished} receipt={receipt} />
          {replays && <replays.ReplayButtons run={finished} raced={Boolean(current.race)} />}
        </FinishDialog>
      )}
    </PlayLayout>
  );
}
