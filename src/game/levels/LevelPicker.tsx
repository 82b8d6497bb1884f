import { useAtomValue } from 'jotai';
import { Lock, MonitorPlay } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { pictureUrl } from '#kit/levels/picture.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import type { Progress } from '#account/progress/schema.ts';
import { bestAt, placeOf } from '#account/progress/scores.ts';
import { useBestReplay, useProgress } from '#account/use-progress.ts';
import type { User } from '#account/user.ts';
import { useGame } from '../use-game';
import { formatNumber } from '#lib/format-number.ts';
import { watchTarget } from '#runs/record/links.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { countStars, STARS, levelKey } from '#runs/ranking/stars.ts';
import { ButtonLink } from '#ui/Button.tsx';
import ways from '../menu/Ways.module.css';
import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { hasReached } from './has-reached';
import styles from './LevelPicker.module.css';
import { StarGoals } from './StarGoals';
import { useLevelAddress, useLevels } from './use-levels';

interface PickerProps {
  terms: RunTerms;
  onPick: () => void;
}

function LevelBest({ terms, progress }: { terms: RunTerms; progress: Progress }): ReactNode {
  const { game, atoms } = useGame();
  const setup = useAtomValue(atoms.setup);
  const place = setup && placeOf(game, { ...terms, source: { kind: 'ordinary' } }, setup);
  const best = place && bestAt(progress, place);
  const replay = useBestReplay(progress, best && place?.key);
  if (!best) return null;
  const text = `Best ${formatNumber(best.score)}`;
  if (!replay) return <p className={styles.best}>{text}</p>;
  const label = `${text} on level ${terms.level}: watch it`;
  return (
    <ButtonLink
      {...watchTarget(replay)}
      variant="quiet"
      icon={MonitorPlay}
      aria-label={label}
      className={styles.best}
    >
      {text}
    </ButtonLink>
  );
}

interface CardProps extends PickerProps {
  level: ChoosableLevel;
  progress?: Progress;
}

function LevelCard({ level, terms, progress, onPick }: CardProps): ReactNode {
  const { id, number, name, par } = level;
  const levels = useLevels();
  const picture = useMemo(() => pictureUrl(level.draw()), [level]);
  const addressOf = useLevelAddress();
  const face = (
    <>
      <img src={picture} alt="" />
      <b>
        {number}. <bdi>{name}</bdi>
      </b>
    </>
  );
  return (
    <li className={styles.card} data-current={number === terms.level}>
      {hasReached({ ...terms, source: { kind: 'ordinary' } }, levels, number) ? (
        <Link to={addressOf(number)} replace aria-current={number === terms.level} onClick={onPick}>
          {face}
        </Link>
      ) : (
        <div className={styles.locked}>
          {face}
          <Lock aria-label="Not reached yet" role="img" />
        </div>
      )}
      <StarGoals par={par} stars={progress && (progress.levelStars[levelKey(terms, id)] ?? 0)} />
      {progress && (
        <LevelBest terms={{ ...terms, level: number, levelId: id }} progress={progress} />
      )}
    </li>
  );
}

function Levels({ terms, progress, onPick }: PickerProps & { progress?: Progress }): ReactNode {
  const levels = useLevels();
  const addressOf = useLevelAddress();
  if (levels.length === 0) return null;
  const stars = levels.map(({ id }) => progress?.levelStars[levelKey(terms, id)] ?? 0);
  const total = stars.reduce((sum, each) => sum + countStars(each), 0);
  return (
    <section className={ways.group}>
      {progress && <h3>{`${total} of ${STARS.length * levels.length} stars`}</h3>}
      <p className={styles.note}>
        Clear a level to open the next, and play any open level by itself.
        {!progress && ' Sign in to keep its stars.'}
      </p>
      {terms.level && (
        <ButtonLink to={addressOf()} replace onClick={onPick}>
          Play All Levels
        </ButtonLink>
      )}
      <ol className={styles.grid}>
        {levels.map((level) => (
          <LevelCard key={level.number} {...{ level, terms, progress, onPick }} />
        ))}
      </ol>
    </section>
  );
}

function OwnLevels({ user, ...props }: PickerProps & { user: User }): ReactNode {
  return <Levels {...props} progress={useProgress(user)} />;
}

/** Each level of the game or variant on show, with its picture, its stars and its best. */
export function LevelPicker(props: PickerProps): ReactNode {
  const { user } = useAuth();
  return user ? <OwnLevels user={user} {...props} /> : <Levels {...props} />;
}
