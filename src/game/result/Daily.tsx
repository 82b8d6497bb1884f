import { useAtomValue } from 'jotai';
import { Medal, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isRealAttempt, REWARDS } from '#account/progress/rewards.ts';
import type { Day } from '#lib/days.ts';
import { MEDAL_NAMES } from '#runs/daily/medals.ts';
import { codeOfRun } from '#runs/replay/code-of.ts';
import { Button } from '#ui/Button.tsx';
import { useShare } from '#ui/share/use-share.tsx';
import type { Finish } from '../run/credit';
import { useGame } from '../use-game';
import styles from './FinishDialog.module.css';
import { resultLine, resultLink } from './result-line';

/** A daily challenge's comparing line. */
export function MedalLine({ finish }: { finish: Finish }): ReactNode {
  const { judgement } = finish;
  const medal = MEDAL_NAMES[(judgement?.medal ?? 0) - 1];
  if (!isRealAttempt(finish))
    return (
      <p className={styles.line}>Play {REWARDS.dailyAttemptSeconds} seconds to earn a medal.</p>
    );
  return (
    <p role="status" className={styles.line} data-medal={medal}>
      {medal && <Medal size={20} />}
      {judgement && (medal ? `${medal} medal!` : 'No medal this time')}
    </p>
  );
}

export function ShareResult({ finish, day }: { finish: Finish; day: Day }): ReactNode {
  const { judgement, result } = finish;
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const [share, shareDialog] = useShare();
  if (!isRealAttempt(finish)) return null;

  const shareResult = (): void => {
    const code = playable && codeOfRun(playable, finish);
    const link = resultLink(game, day, typeof code === 'string' ? code : undefined);
    const line = `${resultLine(game, day, result, judgement?.medal)} ${link}`;
    share({ title: 'Share Result', subject: game.title, link, line });
  };
  return (
    <>
      <Button icon={Share2} disabled={!judgement} onClick={shareResult}>
        Share Result
      </Button>
      {shareDialog}
    </>
  );
}
