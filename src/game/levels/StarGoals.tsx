import { useAtomValue } from 'jotai';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelResult } from '#kit/contract/run.ts';
import { STARS, starsOf, type Stars } from '#runs/ranking/stars.ts';
import { useGame } from '../use-game';
import { starLines, type Starred } from './goal-text';
import styles from './StarGoals.module.css';
import { useLevels } from './use-levels';

interface StarGoalsProps {
  level: Starred;
  /** Left out where the goals are only stated. */
  stars?: Stars;
  inRow?: boolean;
}

/** What earns each of a level's three stars. */
export function StarGoals({ level, stars, inRow }: StarGoalsProps): ReactNode {
  const feats = useAtomValue(useGame().atoms.mounted)?.playable.feats;
  return (
    <ul aria-label="Stars" className={styles.goals} data-in-row={inRow}>
      {starLines(level, feats).map((line) => {
        const isEarned = Boolean((stars ?? 0) & line.stars);
        return (
          <li key={line.stars} data-earned={isEarned}>
            {STARS.filter(({ bit }) => line.stars & bit).map(({ bit }) => (
              <Star key={bit} size={inRow ? 18 : 14} />
            ))}{' '}
            {line.text}
            {stars !== undefined && (
              <span className="visually-hidden">{isEarned ? ': earned' : ': not earned'}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The stars of a level of the current run, as it was played. */
export function EarnedStars({ result }: { result: LevelResult }): ReactNode {
  const played = useLevels().find(({ number }) => number === result.number);
  const level = result.stars === undefined ? { par: result.par } : played;
  return level && <StarGoals inRow level={level} stars={starsOf(result)} />;
}
