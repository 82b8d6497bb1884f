import { useAtomValue } from 'jotai';
import { Trophy } from 'lucide-react';
import { useMemo, type CSSProperties, type ReactNode } from 'react';
import { pictureUrl } from '#kit/levels/picture.ts';
import { sprite } from '#kit/stage/art.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { useGame } from '../use-game';
import styles from './Portrait.module.css';

const CONFETTI = Array.from({ length: 16 }, (_, index) => ({
  left: `${4 + ((index * 37) % 92)}%`,
  top: `${4 + ((index * 53) % 70)}%`,
  rotate: `${index * 47}deg`,
  animationDelay: `${(index % 5) * 70}ms`,
}));

interface PortraitProps {
  run: FinishedRun;
  isGlad: boolean;
  /** The words on a best's ribbon. */
  cheer?: string;
  /** Buttons along the foot. */
  children: ReactNode;
}

/** The game's character in the run's own look or, for a game that declares none, its poster. */
export function Portrait({
  run: { recording, result },
  isGlad,
  cheer,
  children,
}: PortraitProps): ReactNode {
  const { game, atoms } = useGame();
  const playable = useAtomValue(atoms.mounted)?.playable;
  const skin = useAtomValue(atoms.skin);
  const { tuning, options, levels } = recording.setup;
  const picture = useMemo(() => {
    const markup = playable?.result?.portrait({
      art: (skin ?? playable).art(tuning, options),
      tuning,
      levels,
      result,
      isGlad,
    });
    return markup && pictureUrl(sprite(200, 200, markup));
  }, [playable, skin, tuning, options, levels, result, isGlad]);
  const poster = picture ? undefined : skin?.poster(tuning, options);
  const colors = { '--backdrop': playable?.result?.backdrop(tuning) } as CSSProperties;

  return (
    <div className={styles.portrait} style={colors} data-glad={isGlad}>
      {cheer &&
        CONFETTI.map((place) => <i key={place.rotate} className={styles.confetti} style={place} />)}
      <img
        src={picture ?? (poster ? pictureUrl(poster) : game.thumbnail)}
        alt=""
        className={picture ? styles.character : styles.thumbnail}
      />
      {cheer && (
        <p aria-hidden className={styles.ribbon}>
          <Trophy size={20} /> {cheer}
        </p>
      )}
      <div className={styles.tools}>{children}</div>
    </div>
  );
}
