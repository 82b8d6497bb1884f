import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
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
import { useRuns } from './use-runs';

export function PlayScreen(): ReactNode {
  const { game, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const request = useRunRequest(game);
  const { finished, restart, playAgain } = useRuns(request);

  return (
    <PlayLayout
      game={game}
      toolbar={
        <>
          <Scoreboard />
          <RunButtons onRestart={restart} />
        </>
      }
      sidebar={<HowToPlay />}
    >
      <GameArea>
        {status === 'menu' && <GameMenu request={request} />}
        {status === 'paused' && <PausePanel />}
      </GameArea>
      {finished && <FinishDialog key={finished.id} run={finished} onPlayAgain={playAgain} />}
    </PlayLayout>
  );
}
