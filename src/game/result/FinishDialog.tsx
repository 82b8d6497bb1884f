import type { ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import { BackToGames } from '#catalogue/BackToGames.tsx';
import { countingOf } from '#runs/record/counting.ts';
import { levelAfter } from '../levels/level-after';
import { LevelsButton } from '../levels/LevelsButton';
import { useLevels } from '../levels/use-levels';
import type { Guard } from '../panels/use-input-guard';
import type { Finish } from '../run/credit';
import { useGame } from '../use-game';
import { MedalLine, ShareResult } from './Daily';
import { NextStepButton } from './NextStepButton';
import { OwnerNote } from './OwnerNote';
import { RaceVerdict } from './RaceVerdict';
import { ReplayButtons } from './ReplayButtons';
import { ResultDialog } from './ResultDialog';
import { Rewards } from './Rewards';
import { standingOf } from './standing';
import { VisitorOffer } from './VisitorOffer';

export interface FinishDialogProps {
  guard: Guard;
  run: Finish;
  onClose: () => void;
  onPlayAgain: () => void;
}

export function FinishDialog(props: FinishDialogProps): ReactNode {
  const { run, onClose, onPlayAgain } = props;
  const { game } = useGame();
  const { user } = useAuth();
  const { record, report, race } = run;
  const { daily } = countingOf(record);
  const nextLevel = levelAfter(run, useLevels().length);
  const hasRival = !record.twoPlayer && (race || record.bot);

  return (
    <ResultDialog
      {...props}
      standing={standingOf(game, run)}
      comparison={hasRival ? <RaceVerdict finish={run} /> : daily && <MedalLine finish={run} />}
      tools={
        <>
          <ReplayButtons run={run} />
          {daily && <ShareResult finish={run} day={daily} />}
          <LevelsButton terms={record} onPick={onClose} />
        </>
      }
      nextStep={<NextStepButton finish={run} onPlayAgain={onPlayAgain} />}
      leadsOn={nextLevel !== undefined}
      wayOut={<BackToGames variant="quiet" />}
    >
      <OwnerNote record={record}>
        {user && report && <Rewards user={user} run={run} report={report} />}
        {!user && <VisitorOffer runId={record.id} />}
      </OwnerNote>
    </ResultDialog>
  );
}
