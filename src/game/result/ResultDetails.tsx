import type { ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import type { Finish } from '../run/credit';
import { DailyResult } from './DailyResult';
import { LevelOutcome } from './LevelOutcome';
import { OwnerNote } from './OwnerNote';
import { RaceVerdict } from './RaceVerdict';
import { ReplayButtons } from './ReplayButtons';
import { Rewards } from './Rewards';
import { VisitorOffer } from './VisitorOffer';

/** All of the finish dialog between the score and Play Again. */
export function ResultDetails({ finish }: { finish: Finish }): ReactNode {
  const { user } = useAuth();
  const { record, report } = finish;
  return (
    <>
      <RaceVerdict finish={finish} />
      <DailyResult finish={finish} />
      <LevelOutcome run={finish} />
      <OwnerNote record={record}>
        {user && report && <Rewards user={user} run={finish} report={report} />}
        {!user && <VisitorOffer runId={record.id} />}
      </OwnerNote>
      <ReplayButtons run={finish} />
    </>
  );
}
