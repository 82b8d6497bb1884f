import { Award, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  allAchievements,
  lockedAchievements,
  type ListedAchievement,
} from '#account/progress/achievements.ts';
import { findGame } from '#lib/games.ts';
import { LEFT_OUT } from '#lib/site.ts';
import styles from './AchievementsTab.module.css';
import { Meter } from './Meter';
import type { ProfileProps } from './profile-props';

interface CardProps {
  name: string;
  /** Missing for a name that the account began with. */
  achievement?: ListedAchievement;
  locked?: boolean;
  children: ReactNode;
}

function Card({ name, achievement, locked, children }: CardProps): ReactNode {
  const game = findGame(achievement?.gameId);
  return (
    <li className={styles.card} data-locked={locked}>
      <span className={styles.medal}>{locked ? <Lock size={20} /> : <Award size={26} />}</span>
      <div>
        <div className={styles.title}>
          <h3>{name}</h3>
          {game && <span>{game.title}</span>}
        </div>
        {achievement && <p>{achievement.description}</p>}
        {children}
      </div>
    </li>
  );
}

export function AchievementsTab({ user, progress }: ProfileProps): ReactNode {
  const achievements = allAchievements();
  // An unlock keeps the name that it had then, even if the game has renamed it since.
  const achievementNamed = (name: string): ListedAchievement | undefined =>
    achievements.find(
      (achievement) => (progress.unlocked[achievement.key] ?? achievement).name === name,
    );
  const nearestFirst = lockedAchievements(progress)
    .filter(({ isPossible }) => !LEFT_OUT || (isPossible?.() ?? true))
    .map((achievement) => ({ achievement, reached: achievement.reached(progress) }))
    .sort((a, b) => b.reached / b.achievement.goal - a.reached / a.achievement.goal);
  return (
    <div className={styles.tab}>
      <h2>Unlocked ({user.achievements.length})</h2>
      <ul aria-label="Unlocked" className={styles.cards}>
        {[...new Set(user.achievements)].map((name) => (
          <Card key={name} name={name} achievement={achievementNamed(name)}>
            <p className={styles.done}>Achievement unlocked!</p>
          </Card>
        ))}
      </ul>
      {nearestFirst.length > 0 && (
        <>
          <h2>Locked ({nearestFirst.length})</h2>
          <ul aria-label="Locked" className={styles.cards}>
            {nearestFirst.map(({ achievement, reached }) => (
              <Card key={achievement.key} name={achievement.name} achievement={achievement} locked>
                <Meter label={achievement.name} value={reached} goal={achievement.goal} />
              </Card>
            ))}
          </ul>
        </>
      )}
    </div>
  );
}
