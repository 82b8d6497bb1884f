import type { ReactNode } from 'react';
import { formatDay } from '../../lib/days';
import { RaceNote } from './replay/RaceSlots';
import type { RunRequest } from './run-request';

/** Says in the menu what sets this run apart from an ordinary one. */
export function RunNote({ request }: { request: RunRequest }): ReactNode {
  const { race, tuning, daily, seed } = request;
  if (race) return <RaceNote race={race} />;
  if (tuning) return <p>Tuned variant: no stats, coins or rankings.</p>;
  if (daily) return <p>Daily challenge for {formatDay(daily)}: the same course for everyone.</p>;
  return seed && <p>Seed “{seed}”: ranked only against other runs on this seed.</p>;
}
