import { CalendarDays, Flame, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Avatar } from '#account/avatar/Avatar.tsx';
import { Coins } from '#account/Coins.tsx';
import { formatDay } from '#lib/days.ts';
import { dailyStatus } from '#account/progress/daily.ts';
import { xpOf } from '#account/progress/derive.ts';
import { xpAtLevel } from '#account/progress/rewards.ts';
import { useToday } from '#lib/use-today.ts';
import { Button } from '#ui/Button.tsx';
import { Panel } from '#ui/Panel.tsx';
import { AvatarPicker } from './AvatarPicker';
import { Meter } from './Meter';
import type { ProfileProps } from './profile-props';
import styles from './ProfileHeader.module.css';

export function ProfileHeader({ user, progress }: ProfileProps): ReactNode {
  const [editing, setEditing] = useState(false);
  const { streak } = dailyStatus(progress, useToday());
  const levelStart = xpAtLevel(user.level);
  return (
    <Panel className={styles.header}>
      <div className={styles.portrait}>
        <Avatar of={user} size={112} alt="Your avatar" />
        <span className={styles.badge}>Level {user.level}</span>
      </div>
      <div className={styles.who}>
        <h1>
          <bdi>{user.username}</bdi>
        </h1>
        <p className={styles.email}>{user.email}</p>
        <ul className={styles.facts}>
          <li>
            <Coins amount={user.coins} />
          </li>
          <li>
            <CalendarDays size={16} />
            <time dateTime={user.joinDate}>Joined {formatDay(user.joinDate)}</time>
          </li>
          {streak > 0 && (
            <li>
              <Flame size={16} />
              {streak}-day streak
            </li>
          )}
        </ul>
      </div>
      <div className={styles.side}>
        <Button icon={Pencil} onClick={() => setEditing(true)}>
          Edit Profile
        </Button>
        <Meter
          label="Experience toward the next level"
          value={xpOf(progress) - levelStart}
          goal={Math.max(1, xpAtLevel(user.level + 1) - levelStart)}
          unit={`XP to level ${user.level + 1}`}
        />
      </div>
      {editing && (
        <AvatarPicker user={user} progress={progress} onClose={() => setEditing(false)} />
      )}
    </Panel>
  );
}
