import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { modeOf } from '#kit/contract/modes.ts';
import { levelAfter } from '#game/levels/level-after.ts';
import { useLevels } from '#game/levels/use-levels.ts';
import { RESULT_GUARD_MS, useInputGuard } from '#game/panels/use-input-guard.ts';
import { againstBest } from '#game/result/against-best.ts';
import { ResultDialog } from '#game/result/ResultDialog.tsx';
import type { Finish } from '#game/run/credit.ts';
import { useGame } from '#game/use-game.ts';
import { Button } from '#ui/Button.tsx';
import type { LevelChoice } from './level-choice';
import { LevelsButton } from './LevelsButton';
import { contests } from './player-keeper';
import styles from './PlayerResult.module.css';

interface PlayerResultProps {
  run: Finish;
  levels: LevelChoice;
  onClose: () => void;
  onPlayAgain: () => void;
}

export function PlayerResult({ levels, ...props }: PlayerResultProps): ReactNode {
  const { game } = useGame();
  const guard = useInputGuard(RESULT_GUARD_MS);
  const { record, result } = props.run;
  const next = levelAfter(props.run, useLevels().length);
  const contest = contests.get(record.id);
  const { tieBreak } = modeOf(game, record.mode);
  return (
    <ResultDialog
      {...props}
      guard={guard}
      className={styles.result}
      standing={contest ? againstBest(result, contest.isBeaten, contest.best, tieBreak) : {}}
      tools={<LevelsButton {...levels} />}
      leadsOn={next !== undefined}
      nextStep={
        next && (
          <Button
            data-autofocus
            variant="primary"
            icon={StepForward}
            onClick={() => levels.onPick(next)}
          >
            Next Level
          </Button>
        )
      }
    />
  );
}
