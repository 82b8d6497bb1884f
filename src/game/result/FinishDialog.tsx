import { Play } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { BackToGames } from '#catalogue/BackToGames.tsx';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { lateComponent } from '#lib/late.ts';
import type { Finish } from '../run/credit';
import { runLabel } from '#runs/record/label.ts';
import { VariantNote } from '#variants/VariantNote.tsx';
import { useGame } from '../use-game';
import styles from './FinishDialog.module.css';
import { useInputGuard } from '../panels/use-input-guard';
import { formatResult, formatTieBreak, outcomeLine } from '#runs/ranking/format-result.ts';

export const ResultDetails = lateComponent(
  async () => (await import('./ResultDetails')).ResultDetails,
);

/** Long enough for a player who is still flapping to notice that the game is over. */
const GUARD_MS = 400;

interface FinishDialogProps {
  run: Finish;
  onClose: () => void;
  onPlayAgain: () => void;
}

export function FinishDialog({ run, onClose, onPlayAgain }: FinishDialogProps): ReactNode {
  const { game } = useGame();
  const guard = useInputGuard(GUARD_MS);
  const summaryId = useId();
  const { record, result, recording } = run;

  return (
    <Dialog
      {...guard}
      title="Game Complete!"
      aria-describedby={summaryId}
      className={styles.dialog}
      onClose={onClose}
      actions={
        <>
          <Button data-autofocus variant="primary" size="large" icon={Play} onClick={onPlayAgain}>
            Play Again
          </Button>
          <BackToGames />
        </>
      }
    >
      <div id={summaryId} className={styles.summary}>
        <p className={styles.outcome} data-outcome={result.outcome}>
          {outcomeLine(result)}
        </p>
        {result.detail && <p>{result.detail}</p>}
        <dl className={styles.score}>
          <dt>{result.timed ? 'Final Time' : 'Final Score'}</dt>
          <dd>{formatResult(result)}</dd>
        </dl>
        <p className={styles.detail}>
          {result.reason}
          {!result.timed && ` · ${formatTieBreak({ game, mode: recording.setup.mode }, result)}`}
        </p>
        <p className={styles.detail}>{runLabel({ ...record, variant: undefined })}</p>
        {record.variant && <VariantNote variant={record.variant} />}
      </div>
      <ResultDetails finish={run} />
    </Dialog>
  );
}
