import { useAtomValue } from 'jotai';
import { MonitorPlay } from 'lucide-react';
import { type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAuth } from '#account/AuthProvider.tsx';
import type { Progress } from '#account/progress/schema.ts';
import { bestAt, placeOf } from '#account/progress/scores.ts';
import { useBestReplay, useProgress } from '#account/use-progress.ts';
import type { User } from '#account/user.ts';
import { useGame } from '../use-game';
import { formatNumber } from '#lib/format-number.ts';
import { watchTarget } from '#runs/record/links.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { hasReached } from './has-reached';
import { LevelList } from './LevelList';
import styles from './LevelPicker.module.css';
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

function Levels({ terms, progress, onPick }: PickerProps & { progress?: Progress }): ReactNode {
  const levels = useLevels();
  const addressOf = useLevelAddress();
  return (
    <LevelList
      terms={terms}
      stars={progress?.levelStars}
      isOpen={(level) => hasReached({ ...terms, source: { kind: 'ordinary' } }, levels, level)}
      choice={(level, face) => (
        <Link to={addressOf(level)} replace aria-current={level === terms.level} onClick={onPick}>
          {face}
        </Link>
      )}
      best={({ id, number }) =>
        progress && (
          <LevelBest terms={{ ...terms, level: number, levelId: id }} progress={progress} />
        )
      }
      playAll={(label) => (
        <ButtonLink to={addressOf()} replace onClick={onPick}>
          {label}
        </ButtonLink>
      )}
    />
  );
}

function OwnLevels({ user, ...props }: PickerProps & { user: User }): ReactNode {
  return <Levels {...props} progress={useProgress(user)} />;
}

/** The levels as links, with the stars and bests of whoever is signed in. */
export function LevelPicker(props: PickerProps): ReactNode {
  const { user } = useAuth();
  return user ? <OwnLevels user={user} {...props} /> : <Levels {...props} />;
}
