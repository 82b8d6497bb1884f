import { useAtomValue } from 'jotai';
import { Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRealAttempt, REWARDS } from '#account/progress/rewards.ts';
import { useGame } from '../use-game';
import { codeOfRun } from '#runs/replay/code-of.ts';
import { countingOf } from '#runs/record/counting.ts';
import { MedalList } from '#runs/daily/MedalList.tsx';
import { MEDAL_NAMES } from '#runs/daily/medals.ts';
import { Button } from '#ui/Button.tsx';
import { useShare } from '#ui/use-share.tsx';
import type { Finish } from '../run/credit';
import styles from './DailyResult.module.css';
import { resultLine, resultLink } from './result-line';

/** The finish dialog's medals, and Share Result. */
export function DailyResult({ finish: run }: { finish: Finish }): ReactNode {
  const { judgement } = run;
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const [share, shareDialog] = useShare();
  const day = countingOf(run.record).daily;
  if (!day) return null;
  const medal = MEDAL_NAMES[(judgement?.medal ?? 0) - 1];

  const shareResult = (): void => {
    const code = playable && codeOfRun(playable, run);
    const link = resultLink(game, day, typeof code === 'string' ? code : undefined);
    share('GameBAR', link, resultLine(game, day, run.result, judgement?.medal));
  };

  return (
    <div role="group" aria-label="Daily challenge" className={styles.result}>
      {isRealAttempt(run) ? (
        <div className={styles.head}>
          <strong role="status">
            {judgement && (medal ? `${medal} medal!` : 'No medal this time')}
          </strong>
          <Button icon={Share2} disabled={!judgement} onClick={shareResult}>
            Share Result
          </Button>
        </div>
      ) : (
        <p>
          Too short for the daily challenge: play for {REWARDS.dailyAttemptSeconds} seconds or more,
          or win.
        </p>
      )}
      <MedalList targets={judgement?.targets} won={judgement?.medal} />
      {shareDialog}
    </div>
  );
}
