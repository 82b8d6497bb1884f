import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { useAuth } from '../../../account/AuthProvider';
import { Readout } from '../../../game/area/Scoreboard';
import { useGame } from '../../../game/use-game';
import type { Race } from '../../../runs/race';
import styles from './Race.module.css';

export function useRivalName({ name }: Race): string {
  const { user } = useAuth();
  if (!name) return 'Your rival';
  return name === user?.username ? 'Your earlier run' : name;
}

/** The other run's score at the same moment. */
export function RivalScore(): ReactNode {
  const score = useAtomValue(useGame().atoms.rivalScore);
  return score !== undefined && <Readout label="Rival" value={score} />;
}

export function RaceNote({ race }: { race: Race }): ReactNode {
  return (
    <p>
      <strong className={styles.challenge}>
        <bdi>{useRivalName(race)}</bdi> scored {race.result.score}
      </strong>
      {race.assisted && 'Assisted: that run was slowed, undone or taken over.'}
    </p>
  );
}
