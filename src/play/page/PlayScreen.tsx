import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Best, FinishRewards, YourStats } from '../../account/play/PlaySlots';
import { useRecordFinish } from '../../account/play/use-record-finish';
import { RivalScore } from '../../replay/play/RaceSlots';
import { useBestReplay } from '../../replay/play/use-best-replay';
import { useReplayParts } from '../../replay/play/use-parts';
import { useRace, useTakeOver } from '../../replay/play/use-race';
import { useKeepSaving } from '../../resume/use-resume';
import { GameArea } from '../area/GameArea';
import { Scoreboard } from '../area/Scoreboard';
import { useGame } from '../session/use-game';
import { FinishDialog } from './FinishDialog';
import { GameMenu } from './GameMenu';
import { HowToPlay } from './HowToPlay';
import { PausePanel } from './PausePanel';
import { PlayLayout } from './PlayLayout';
import { useRunRequest } from './run-request';
import { RunButtons } from './RunButtons';
import { useGameSpeed } from './use-game-speed';
import { useRuns } from './use-runs';

export function PlayScreen(): ReactNode {
  const { game, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const request = useRunRequest(game, useRace());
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
          <Scoreboard>{inHand.race ? <RivalScore /> : <Best request={inHand} />}</Scoreboard>
          <RunButtons onRestart={restart} />
        </>
      }
      sidebar={
        <>
          <YourStats request={inHand} />
          <HowToPlay />
        </>
      }
    >
      <GameArea>
        {status === 'menu' && <GameMenu request={request} pickUp={pickUp} />}
        {status === 'paused' && <PausePanel />}
      </GameArea>
      {finished && (
        <FinishDialog key={finished.id} run={finished} onPlayAgain={playAgain}>
          {replays && inHand.race && <replays.RaceVerdict run={finished} race={inHand.race} />}
          <FinishRewards run={finished} receipt={receipt} />
          {replays && <replays.ReplayButtons run={finished} raced={Boolean(inHand.race)} />}
        </FinishDialog>
      )}
    </PlayLayout>
  );
}
