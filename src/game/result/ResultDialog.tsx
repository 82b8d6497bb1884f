import { Play } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { formatResult, outcomeLine } from '#runs/ranking/format-result.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { runLabel } from '#runs/record/label.ts';
import { Button } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { Dialog } from '#ui/Dialog.tsx';
import { EarnedStars } from '../levels/StarGoals';
import type { Guard } from '../panels/use-input-guard';
import type { Finish } from '../run/credit';
import styles from './FinishDialog.module.css';
import { Portrait } from './Portrait';
import { ResultFigures } from './ResultFigures';
import type { Standing } from './against-best';

/** The stars of a level that was played alone: with a goal, even those that it missed. */
function LevelStars({ run: { record, result } }: { run: Finish }): ReactNode {
  const [level] = result.levels ?? [];
  if (!record.level || !level || record.assisted || !reachesLevels(record)) return null;
  return (level.cleared || level.stars !== undefined) && <EarnedStars result={level} />;
}

interface ResultDialogProps {
  guard: Guard;
  run: Finish;
  standing: Standing;
  /** In place of the standing's line. */
  comparison?: ReactNode;
  /** Buttons along the foot of the portrait. */
  tools: ReactNode;
  /** Before and after Play Again. */
  nextStep: ReactNode;
  wayOut?: ReactNode;
  /** The next step is the main button, and has the focus. */
  leadsOn?: boolean;
  className?: string;
  children?: ReactNode;
  onClose: () => void;
  onPlayAgain: () => void;
}

/** The result of a run, wherever it was played. */
export function ResultDialog(props: ResultDialogProps): ReactNode {
  const {
    guard,
    run,
    standing,
    comparison,
    tools,
    nextStep,
    wayOut,
    leadsOn,
    children,
    onClose,
    onPlayAgain,
  } = props;
  const summaryId = useId();
  const { record, result, judgement } = run;
  const { cheer, line } = standing;
  const hasWon = result.outcome === 'win' || judgement?.race?.outcome === 'win';
  const isGlad =
    hasWon || result.outcome === 'draw' || record.twoPlayer || Boolean(cheer || judgement?.medal);
  const isLabelled = record.variant || record.level || record.assisted;

  return (
    <Dialog
      {...guard}
      title="Game Complete!"
      aria-describedby={summaryId}
      className={classNames(styles.dialog, props.className)}
      onClose={onClose}
      cover={<Portrait {...{ run, isGlad, cheer }}>{tools}</Portrait>}
      actions={
        <>
          {nextStep}
          <Button
            data-autofocus={leadsOn ? undefined : true}
            variant={leadsOn ? 'secondary' : 'primary'}
            size="large"
            icon={Play}
            onClick={onPlayAgain}
          >
            Play Again
          </Button>
          {wayOut}
        </>
      }
    >
      <div id={summaryId} className={styles.summary}>
        <p className={styles.outcome} data-outcome={result.outcome}>
          {outcomeLine(result)}
        </p>
        {/* The game has shown why it ended, to those who can see it. */}
        <p className="visually-hidden">{result.reason}</p>
        <dl className={styles.score}>
          <dt>{result.timed ? 'Final Time' : 'Final Score'}</dt>
          <dd>{formatResult(result)}</dd>
        </dl>
        {cheer && <p className="visually-hidden">{cheer}</p>}
        {comparison ?? (line && <p className={styles.line}>{line}</p>)}
        {result.detail && <p className={styles.detail}>{result.detail}</p>}
        {isLabelled && (
          <p className={styles.label}>
            {runLabel({ ...record, source: { kind: 'ordinary' }, bot: undefined })}
          </p>
        )}
      </div>
      <LevelStars run={run} />
      <ResultFigures run={run} />
      {children}
    </Dialog>
  );
}
