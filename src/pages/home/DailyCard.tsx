import { CalendarDays, Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import { formatDay } from '#lib/days.ts';
import { dailyCoins } from '#account/rewards.json';
import { useHydrated } from '#lib/use-hydrated.ts';
import { useToday } from '#lib/use-today.ts';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { Button, ButtonLink } from '#ui/Button.tsx';
import { dailyGame } from '#runs/daily/schedule.ts';
import banner from '#ui/Banner.module.css';
import { lateComponent } from '#lib/late.ts';
import styles from './DailyCard.module.css';

// Neither is in Home's first download, and the progress store waits until someone is signed in.
const DailyMedals = lateComponent(async () => (await import('./DailyMedals')).default);
const DailyProgress = lateComponent(async () => (await import('./DailyProgress')).default);

const PastDailies = lateComponent(async () => (await import('./PastDailies')).PastDailies);

const CARD = `${banner.banner} ${styles.card}`;
const ONE_COURSE = 'One course for everyone, and a new one tomorrow.';

/** Keeps the card's room in the prerendered page, which cannot know the date. */
function BlankCard(): ReactNode {
  return (
    <section className={CARD}>
      <span className={styles.noArt} />
      <div>
        <h2>
          <small>Daily challenge</small> Today’s game
        </h2>
        <p>{ONE_COURSE}</p>
        <div className={styles.status} />
      </div>
      <div className={styles.actions}>
        <Button size="large" icon={Play} disabled>
          Play Today’s Challenge
        </Button>
        <Button variant="quiet" icon={CalendarDays} disabled>
          Past Challenges
        </Button>
      </div>
    </section>
  );
}

export function DailyCard(): ReactNode {
  const { user } = useAuth();
  const today = useToday();
  const game = dailyGame(today);
  const [showsPast, setShowsPast] = useState(false);
  if (!useHydrated()) return <BlankCard />;
  if (!game) return null;
  return (
    <section aria-labelledby="daily-title" className={CARD}>
      <Thumbnail game={game} />
      <div>
        <h2 id="daily-title">
          <small>Daily challenge · {formatDay(today)}</small> {game.title}
        </h2>
        <p>{ONE_COURSE}</p>
        <div key={today} className={styles.status}>
          {!user && <p>Sign in to earn {dailyCoins} coins and start a streak.</p>}

          {user ? (
            <DailyProgress user={user} gameId={game.id} day={today} />
          ) : (
            <DailyMedals gameId={game.id} day={today} />
          )}
        </div>
      </div>
      <div className={styles.actions}>
        <ButtonLink to={`/games/${game.id}?daily=${today}`} size="large" icon={Play}>
          Play Today’s Challenge
        </ButtonLink>
        <Button
          variant="quiet"
          icon={CalendarDays}
          aria-haspopup="dialog"
          onClick={() => setShowsPast(true)}
        >
          Past Challenges
        </Button>
      </div>
      {showsPast && <PastDailies today={today} onClose={() => setShowsPast(false)} />}
    </section>
  );
}
