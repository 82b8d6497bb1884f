import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { RunTerms } from '#runs/record/record.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { useGame } from '../use-game';
import { goalText } from './goal-text';
import { StarGoals } from './StarGoals';
import styles from './StarGoals.module.css';
import { useLevels } from './use-levels';

/** Names, in the menu, a level that is played alone, and its goals. */
export function LevelNote({ terms }: { terms: RunTerms }): ReactNode {
  const feats = useAtomValue(useGame().atoms.mounted)?.playable.feats;
  const level = useLevels().find(({ number }) => number === terms.level);
  if (!level) return null;
  const { number, name, goal, par } = level;
  return (
    <div>
      <h2>
        Level {number}
        {name !== `Level ${number}` && (
          <>
            : <bdi>{name}</bdi>
          </>
        )}
      </h2>
      {par === undefined && <p className={styles.goal}>Goal: {goalText(goal, feats)}</p>}
      {reachesLevels(terms) ? (
        <StarGoals inRow level={level} />
      ) : (
        <p>From a link, it earns no stars.</p>
      )}
    </div>
  );
}
