import { lazy, Suspense, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { dailyAttemptSeconds } from '#account/rewards.json';
import { formatDay, type Day } from '#lib/days.ts';
import { useToday } from '#lib/use-today.ts';
import { dailyPath } from '../run/use-daily-rollover';
import styles from './DailyNote.module.css';

const DailyGoals = lazy(() =>
  import('./DailyGoals').catch(() => ({ default: (): ReactNode => null })),
);

interface DailyNoteProps {
  day: Day;
  late?: boolean;
  slowed: boolean;
}

/** Says in the menu what the daily challenge takes, or why this run would not count for it. */
export function DailyNote({ day, late, slowed }: DailyNoteProps): ReactNode {
  const today = useToday();
  if (late) {
    return (
      <p>
        This is not today’s challenge. <Link to={dailyPath(today)}>Play today’s instead</Link>
      </p>
    );
  }
  return (
    <>
      <p>
        Daily challenge for {formatDay(day)}: the same course for everyone.{' '}
        {slowed
          ? 'At this speed it will not count for coins or the streak.'
          : `For it to count, play for ${dailyAttemptSeconds} seconds or more, or win.`}
      </p>
      {!slowed && (
        <div className={styles.medals}>
          <Suspense>
            <DailyGoals key={day} day={day} />
          </Suspense>
        </div>
      )}
    </>
  );
}
