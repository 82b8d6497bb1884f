import { Play } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import { BackToGames } from '#catalogue/BackToGames.tsx';
import { formatResult, outcomeLine } from '#runs/ranking/format-result.ts';
import { reachesLevels, starsOf } from '#runs/ranking/stars.ts';
import { countingOf } from '#runs/record/counting.ts';
import { runLabel } from '#runs/record/label.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { LevelsButton } from '../levels/LevelsButton';
import { StarGoals } from '../levels/StarGoals';
import type { Guard } from '../panels/use-input-guard';
import type { Finish } from '../run/credit';
import { useGame } from '../use-game';
import { MedalLine, ShareResult } from './Daily';
import styles from './FinishDialog.module.css';
import { NextStepButton } from './NextStepButton';
import { OwnerNote } from './OwnerNote';
import { Portrait } from './Portrait';
import { RaceVerdict } from './RaceVerdict';
import { ReplayButtons } from './ReplayButtons';
import { ResultFigures } from './ResultFigures';
import { Rewards } from './Rewards';
import { standingOf } from './standing';
import { VisitorOffer } from './VisitorOffer';

/** The one comparing line: with a rival, with the day's medals, or with the player's best. */
function Comparison({ run, line }: { run: Finish; line?: string }): ReactNode {
  const { record, race } = run;
  if (!record.twoPlayer && (race || record.bot)) return <RaceVerdict finish={run} />;
  if (countingOf(record).daily) return <MedalLine finish={run} />;
  return line && <p className={styles.line}>{line}</p>;
}

/** The stars of a level that was cleared alone. */
function LevelStars({ run: { record, result } }: { run: Finish }): ReactNode {
  const [level] = result.levels ?? [];
  if (!record.level || !level?.cleared || record.assisted || !reachesLevels(record)) return null;
  return <StarGoals inRow par={level.par} stars={starsOf(level)} />;
}

export interface FinishDialogProps {
  guard: Guard;
  run: Finish;
  onClose: () => void;
  onPlayAgain: () => void;
}

export function FinishDialog({ run, guard, onClose, onPlayAgain }: FinishDialogProps): ReactNode {
  const { game } = useGame();
  const { user } = useAuth();
  const summaryId = useId();
  const { record, result, report, judgement } = run;
  const { cheer, line } = standingOf(game, run);
  const { daily } = countingOf(record);
  const hasWon = result.outcome === 'win' || judgement?.race?.outcome === 'win';
  const isGlad =
    hasWon || result.outcome === 'draw' || record.twoPlayer || Boolean(cheer || judgement?.medal);
  const isLabelled = record.variant || record.level || record.assisted;

  return (
    <Dialog
      {...guard}
      title="Game Complete!"
      aria-describedby={summaryId}
      className={styles.dialog}
      onClose={onClose}
      cover={
        <Portrait {...{ run, isGlad, cheer }}>
          <ReplayButtons run={run} />
          {daily && <ShareResult finish={run} day={daily} />}
          <LevelsButton terms={record} onPick={onClose} />
        </Portrait>
      }
      actions={
        <>
          <NextStepButton finish={run} onPlayAgain={onPlayAgain} />
          <Button data-autofocus variant="primary" size="large" icon={Play} onClick={onPlayAgain}>
            Play Again
          </Button>
          <BackToGames variant="quiet" />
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
        <Comparison run={run} line={line} />
        {result.detail && <p className={styles.detail}>{result.detail}</p>}
        {isLabelled && (
          <p className={styles.label}>
            {runLabel({ ...record, source: { kind: 'ordinary' }, bot: undefined })}
          </p>
        )}
      </div>
      <LevelStars run={run} />
      <ResultFigures run={run} />
      <OwnerNote record={record}>
        {user && report && <Rewards user={user} run={run} report={report} />}
        {!user && <VisitorOffer runId={record.id} />}
      </OwnerNote>
    </Dialog>
  );
}
