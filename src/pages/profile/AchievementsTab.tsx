import { Award, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { allGoals, lockedGoals, type Goal } from '#account/progress/achievements.ts';
import { findGame } from '#lib/games.ts';
import styles from './AchievementsTab.module.css';
import { Meter } from './Meter';
import type { ProfileProps } from './profile-props';

interface CardProps {
  name: string;
  /** Missing for a name that the account began with. */
  goal?: Goal;
  locked?: boolean;
  children: ReactNode;
}

function Card({ name, goal, locked, children }: CardProps): ReactNode {
  const game = findGame(goal?.gameId);
  return (
    <li className={styles.card} data-locked={locked}>
      <span className={styles.medal}>{locked ? <Lock size={20} /> : <Award size={26} />}</span>
      <div>
        <div className={styles.title}>
          <h3>{name}</h3>
          {game && <span>{game.title}</span>}
        </div>
        {goal && <p>{goal.description}</p>}
        {children}
      </div>
    </li>
  );
}

export function AchievementsTab({ user, progress }: ProfileProps): ReactNode {
  const goals = allGoals();
  // An unlock keeps the name that it had then, even if the game has renamed it since.
  const goalNamed = (name: string): Goal | undefined =>
    goals.find((goal) => (progress.unlocked[goal.key] ?? goal).name === name);
  const nearestFirst = lockedGoals(progress)
    .map((goal) => ({ goal, reached: goal.reached(progress) }))
    .sort((a, b) => b.reached / b.goal.goal - a.reached / a.goal.goal);
  return (
    <div className={styles.tab}>
      <h2>Unlocked ({user.achievements.length})</h2>
      <ul aria-label="Unlocked" className={styles.cards}>
        {[...new Set(user.achievements)].map((name) => (
          <Card key={name} name={name} goal={goalNamed(name)}>
            <p className={styles.done}>Achievement unlocked!</p>
          </Card>
        ))}
      </ul>
      {nearestFirst.length > 0 && (
        <>
          <h2>Locked ({nearestFirst.length})</h2>
          <ul aria-label="Locked" className={styles.cards}>
            {nearestFirst.map(({ goal, reached }) => (
              <Card key={goal.key} name={goal.name} goal={goal} locked>
                <Meter label={goal.name} value={reached} goal={goal.goal} />
              </Card>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
