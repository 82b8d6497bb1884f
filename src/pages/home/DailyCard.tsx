import { Play } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { useAuth } from '../../account/AuthProvider';
import { formatDay } from '../../lib/days';
import { dailyCoins } from '../../account/rewards.json';
import { useToday } from '../../lib/use-today';
import { Thumbnail } from '../../catalogue/Thumbnail';
import { ButtonLink } from '../../ui/Button';
import { dailyGame } from '../../runs/daily';
import styles from './DailyCard.module.css';

// The streak needs the progress store, which Home does without until someone is signed in.
const Streak = lazy(() => import('./Streak').catch(() => ({ default: (): ReactNode => null })));

export function DailyCard(): ReactNode {
  const { user } = useAuth();
  const today = useToday();
  const game = dailyGame(today);
  if (!game) return null;
  return (
    <section aria-labelledby="daily-title" className={styles.card}>
      <Thumbnail game={game} />
      <div>
        <h2 id="daily-title">
          <small>Daily challenge · {formatDay(today)}</small> {game.title}
        </h2>
        <p>One course for everyone, and a new one tomorrow.</p>
        <p className={styles.status}>
          {user ? (
            <Suspense>
              <Streak user={user} today={today} pay={dailyCoins} />
            </Suspense>
          ) : (
            `Sign in to earn ${dailyCoins} coins and start a streak.`
          )}
        </p>
      </div>
      <ButtonLink to={`/games/${game.id}?daily=${today}`} size="large" icon={Play}>
        Play Today’s Challenge
      </ButtonLink>
    </section>
  );
}
