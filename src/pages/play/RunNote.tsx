import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { modeOf } from '../../../scenes/kit/contract/modes';
import { gameSpeedAtom } from '../../device/device-store';
import { useGame } from '../../game/use-game';
import { formatDay } from '../../lib/days';
import { useToday } from '../../lib/use-today';
import { countingNote } from '../../runs/counting';
import type { RunSource } from '../../runs/run-record';
import { VariantNote } from '../../runs/VariantNote';
import { RaceNote } from './replay/RaceSlots';
import type { RunRequest } from './run-request';
import { dailyPath } from './use-daily-rollover';

function DailyNote({
  day,
  late,
  slowed,
}: Extract<RunSource, { kind: 'daily' }> & { slowed: boolean }): ReactNode {
  const today = useToday();
  if (late) {
    return (
      <p>
        This is not today’s challenge. <Link to={dailyPath(today)}>Play today’s instead</Link>
      </p>
    );
  }
  return (
    <p>
      Daily challenge for {formatDay(day)}: the same course for everyone.
      {slowed && ' At this speed it will not count for coins or the streak.'}
    </p>
  );
}

/** Says in the menu what the run is, and beforehand if it counts for less than an ordinary one. */
export function RunNote({ request: { terms, race } }: { request: RunRequest }): ReactNode {
  const { source, variant } = terms;
  const { summary } = modeOf(useGame().game, terms.mode);
  const speed = useAtomValue(gameSpeedAtom);
  const slowed = speed < 100;
  const counts = countingNote({ ...terms, assisted: slowed });
  return (
    <>
      {variant && <VariantNote variant={variant} />}
      {race && <RaceNote race={race} />}
      {!variant && !race && source.kind !== 'daily' && summary && <p>{summary}</p>}
      {source.kind === 'daily' && <DailyNote {...source} slowed={slowed} />}
      {counts && (
        <p>
          {slowed && `Speed ${speed}%. `}
          {source.kind === 'seed' && (
            <>
              Seed “<bdi>{source.seed}</bdi>”.{' '}
            </>
          )}
          {counts}
        </p>
      )}
    </>
  );
}
