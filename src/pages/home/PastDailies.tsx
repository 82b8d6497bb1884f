import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAuth } from '#account/AuthProvider.tsx';
import { medalOn } from '#account/progress/daily.ts';
import { fileOf } from '#account/storage/accounts.ts';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { addDays, formatDay, periodDays, type Day } from '#lib/days.ts';
import { MEDAL_NAMES } from '#runs/daily/medals.ts';
import { dailyGame } from '#runs/daily/schedule.ts';
import { dailyPath } from '#runs/record/address.ts';
import { IconButton } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import styles from './PastDailies.module.css';

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const monthOf = (day: Day): Day => periodDays('this-month', day).from;

/** The weeks that a month touches, Monday first. */
function weeksOf(month: Day): Day[][] {
  const monday = periodDays('this-week', month).from;
  return Array.from({ length: 6 }, (_, week) =>
    WEEKDAYS.map((_name, weekday) => addDays(monday, week * 7 + weekday)),
  ).filter((week) => week.some((day) => monthOf(day) === month));
}

function DayTile({ day, today, medal = 0 }: { day: Day; today: Day; medal?: number }): ReactNode {
  const date = Number(day.slice(8));
  const game = day <= today && dailyGame(day);
  if (!game) return <span className={styles.toCome}>{date}</span>;
  const won = MEDAL_NAMES[medal - 1];
  const name = `${formatDay(day)}: ${game.title}`;
  return (
    <Link
      to={dailyPath(day)}
      aria-label={won ? `${name}, ${won} medal` : name}
      aria-current={day === today && 'date'}
      className={styles.day}
    >
      <Thumbnail game={game} />
      <b>{date}</b>
      {won && <span data-medal={won} className={styles.medal} />}
    </Link>
  );
}

/** A calendar of the daily challenges so far, with the player's medals. */
export function PastDailies({ today, onClose }: { today: Day; onClose: () => void }): ReactNode {
  const { user } = useAuth();
  const progress = user && fileOf(user.email).read();
  const [month, setMonth] = useState(monthOf(today));
  const next = monthOf(addDays(month, 31));
  const title = new Date(month).toLocaleDateString('en', {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return (
    <Dialog title="Past challenges" className={styles.dialog} onClose={onClose}>
      <div className={styles.month}>
        <IconButton
          icon={ChevronLeft}
          label="Previous month"
          onClick={() => setMonth(monthOf(addDays(month, -1)))}
        />
        <h3 aria-live="polite">{title}</h3>
        {/* Not `disabled`, which would drop the focus on reaching this month. */}
        <IconButton
          icon={ChevronRight}
          label="Next month"
          aria-disabled={next > today}
          onClick={() => next <= today && setMonth(next)}
        />
      </div>
      <table aria-label={title} className={styles.days}>
        <thead>
          <tr>
            {WEEKDAYS.map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOf(month).map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>
                  {monthOf(day) === month && (
                    <DayTile
                      day={day}
                      today={today}
                      medal={progress ? medalOn(progress, day) : 0}
                    />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className={styles.note}>
        Play any day again for fun. Only today’s earns coins and a medal.
      </p>
    </Dialog>
  );
}
