import { StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#lib/format-number.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { countStars, reachesLevels, starsOf } from '#runs/ranking/stars.ts';
import { ButtonLink } from '#ui/Button.tsx';
import styles from './Hint.module.css';
import { StarGoals } from '../levels/StarGoals';
import { useLevelAddress, useLevels } from '../levels/use-levels';

/** The stars of a finished run, and the way on from a level that was cleared alone. */
export function LevelOutcome({ run: { record, result } }: { run: FinishedRun }): ReactNode {
  const levels = useLevels();
  const addressOf = useLevelAddress();
  const [first] = result.levels ?? [];
  if (!first?.cleared || levels.length === 0 || !reachesLevels(record)) return null;

  if (!record.level) {
    const cleared = (result.levels ?? []).filter((level) => level.cleared);
    const stars = cleared.reduce((sum, level) => sum + countStars(starsOf(level)), 0);
    return (
      <p className={styles.hint}>
        {counted(cleared.length, 'level')} cleared
        {!record.assisted && `, for ${counted(stars, 'star')}`}. Choose a level under More ways to
        play.
      </p>
    );
  }
  const next = levels.find(({ number }) => number === first.number + 1);
  return (
    <>
      {!record.assisted && <StarGoals inRow par={first.par} stars={starsOf(first)} />}
      {next && (
        <ButtonLink to={addressOf(next.number)} replace icon={StepForward}>
          Next Level
        </ButtonLink>
      )}
    </>
  );
}
