import type { ReactNode } from 'react';
import type { RunTerms } from '#runs/record/record.ts';
import { reachesLevels } from '#runs/ranking/stars.ts';
import { StarGoals } from './StarGoals';
import { useLevels } from './use-levels';

/** Names, in the menu, a level that is played alone, and its goals. */
export function LevelNote({ terms }: { terms: RunTerms }): ReactNode {
  const level = useLevels().find(({ number }) => number === terms.level);
  if (!level) return null;
  return (
    <div>
      <h2>
        Level {level.number}: <bdi>{level.name}</bdi>
      </h2>
      {reachesLevels(terms) ? (
        <StarGoals inRow par={level.par} />
      ) : (
        <p>From a link, it earns no stars.</p>
      )}
    </div>
  );
}
