import type { ReactNode } from 'react';
import { formatDay } from '../../account/days';
import { RaceNote } from '../../replay/play/RaceSlots';
import type { RunRequest } from './run-request';

/** Says in the menu what sets this run apart from an ordinary one. */
export function RunNote({ request: { race, daily, seed } }: { request: RunRequest }): ReactNode {
  if (race) return <RaceNote race={race} />;
  if (daily) return <p>Daily challenge for {formatDay(daily)}: the same course for everyone.</p>;
  return seed && <p>Seed “{seed}”: ranked only against other runs on this seed.</p>;
}
