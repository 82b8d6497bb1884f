import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Best, FinishRewards, YourStats } from './account/PlaySlots';
import { useRecordFinish } from './account/use-record-finish';
import { RivalScore } from './replay/RaceSlots';
import { useBestReplay } from './replay/use-best-replay';
import { useReplayParts } from './replay/use-replay-chunk';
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
  const inHand = useAtomValue(atoms.ticket)?.request ?? request;
  const receipt = useRecordFinish(finished);
  const replays = useReplayParts();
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
            {inHand.race ? <RivalScore /> : !inHand.tuning && <Best request={inHand} />}
            {inHand.tuning && <Readout label="Run" value="Tuned" />}
          </Scoreboard>
          <RunButtons onRestart={restart} />
        </>
      }
      sidebar={
        <>
          <YourStats request={inHand} />
          <HowToPlay />
          <TuneLink mode={request.mode} />
        </>
      }
    >
      <GameArea>
        {status === 'menu' && !request.pending && <GameMenu request={request} pickUp={pickUp} />}
        {status === 'paused' && <PausePanel />}
        {badLink}
      </GameArea>
      {finished && (
        <FinishDialog
          key={finished.id}
          run={finished}
          tuned={Boolean(inHand.tuning)}
          onPlayAgain={playAgain}
        >
          {replays && inHand.race && <replays.RaceVerdict run={finished} race={inHand.race} />}
          <FinishRewards run={finished} receipt={receipt} />
          {replays && <replays.ReplayButtons run={finished} raced={Boolean(inHand.race)} />}
        </FinishDialog>
      )}
    </PlayLayout>
  );
}
