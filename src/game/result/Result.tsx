import { useEffect, useState, type ReactNode } from 'react';
import { BackToGames } from '#catalogue/BackToGames.tsx';
import { lateComponent } from '#lib/late.ts';
import { formatResult, outcomeLine } from '#runs/ranking/format-result.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { Facts } from '#ui/Facts.tsx';
import { RESULT_GUARD_MS, useInputGuard } from '../panels/use-input-guard';
import type { FinishDialogProps } from './FinishDialog';

/** Not in a cold link's download. The page fetches it once the game has loaded. */
export const FinishDialog = lateComponent(
  async () => (await import('./FinishDialog')).FinishDialog,
);

/** The finish dialog, or a plain one if its code does not arrive, as after a new release. */
export function Result(props: Omit<FinishDialogProps, 'guard'>): ReactNode {
  const { run, onClose, onPlayAgain } = props;
  const guard = useInputGuard(RESULT_GUARD_MS);
  const [isPlain, setPlain] = useState(false);
  useEffect(() => void FinishDialog.load().catch(() => setPlain(true)), []);
  if (!isPlain) return <FinishDialog {...props} guard={guard} />;
  return (
    <Dialog
      {...guard}
      title="Game Complete!"
      onClose={onClose}
      actions={
        <>
          <Button data-autofocus variant="primary" onClick={onPlayAgain}>
            Play Again
          </Button>
          <BackToGames variant="quiet" />
        </>
      }
    >
      <p>{outcomeLine(run.result)}</p>
      <Facts rows={[[run.result.timed ? 'Final Time' : 'Final Score', formatResult(run.result)]]} />
    </Dialog>
  );
}
