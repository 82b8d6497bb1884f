import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Best, FinishRewards, YourStats } from '../../account/play/PlaySlots';
import { useRecordFinish } from '../../account/play/use-record-finish';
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
  const request = useRunRequest(game);
  const { finished, restart, playAgain } = useRuns(request);
  const receipt = useRecordFinish(finished);
  useGameSpeed();

  return (
    <PlayLayout
      game={game}
      toolbar={
        <>
          <Scoreboard>
            <Best request={request} />
          </Scoreboard>
          <RunButtons onRestart={restart} />
        </>
      }
      sidebar={
        <>
          <YourStats request={request} />
          <HowToPlay />
        </>
      }
    >
      <GameArea>
        {status === 'menu' && <GameMenu request={request} />}
        {status === 'paused' && <PausePanel />}
      </GameArea>
      {finished && (
        <FinishDialog key={finished.id} run={finished} onPlayAgain={playAgain}>
          <FinishRewards run={finished} receipt={receipt} />
        </FinishDialog>
      )}
    </PlayLayout>
  );
}
