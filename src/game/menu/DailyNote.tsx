import { type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { dailyAttemptSeconds } from '#account/rewards.json';
import { formatDay, type Day } from '#lib/days.ts';
import { useToday } from '#lib/use-today.ts';
import { lateComponent } from '#lib/late.ts';
import { dailyPath } from '#runs/record/address.ts';
import { Medal } from 'lucide-react';
import { dailyGame } from '#runs/daily/schedule.ts';
import { dailySeed } from '#runs/daily/seed.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { useGame } from '../use-game';
import styles from './DailyNote.module.css';

const DailyGoals = lateComponent(async () => (await import('./DailyGoals')).DailyGoals);

interface DailyNoteProps {
  day: Day;
  late?: boolean;
  slowed: boolean;
}

/** Says in the menu what the daily challenge takes, or why this run would not count for it. */
export function DailyNote({ day, late, slowed }: DailyNoteProps): ReactNode {
  const { game } = useGame();
  const today = useToday();
  const goals = (
    <div className={styles.medals}>
      <DailyGoals key={day} day={day} />
    </div>
  );
  if (late) {
    const isPast = day < today && dailyGame(day)?.id === game.id;
    return (
      <>
        <p>
          {isPast
            ? 'A past challenge, for practice: it earns no medal.'
            : 'This is not today’s challenge.'}{' '}
          <Link to={dailyPath(today)}>Play today’s instead</Link>
        </p>
        {isPast && goals}
      </>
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
      {!slowed && goals}
    </>
  );
}

/** Leads from a friend's link on today's course to the challenge, which is the run that counts. */
export function DailyHint({ seed }: { seed: string }): ReactNode {
  const { game } = useGame();
  const today = useToday();
  if (seed !== dailySeed(today) || dailyGame(today)?.id !== game.id) return null;
  return (
    <div>
      <p>This is today’s course. Only the daily challenge earns its medal and your streak.</p>
      <ButtonLink to={dailyPath(today)} icon={Medal}>
        Play Today’s Challenge
      </ButtonLink>
    </div>
  );
}
