import { useAtomValue } from 'jotai';
import { Lock } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import type { Playable } from '#kit/contract/playable.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { sameLevels } from '#kit/levels/check.ts';
import { readLevelsFile } from '#kit/levels/file.ts';
import { levelSpecOf } from '#kit/levels/spec.ts';
import { pictureUrl } from '#kit/levels/picture.ts';
import { countStars, levelKey, STARS, type Stars } from '#runs/ranking/stars.ts';
import type { RunTerms } from '#runs/record/record.ts';
import ways from '../menu/Ways.module.css';
import styles from './LevelPicker.module.css';
import { useGame } from '../use-game';
import { LevelPoster } from './LevelPoster';
import { StarGoals } from './StarGoals';
import { useLevels } from './use-levels';

interface LevelListProps {
  terms: RunTerms;
  /** By level key. Left out for a visitor, who keeps none. */
  stars?: Readonly<Record<string, Stars>>;
  isOpen: (level: number) => boolean;
  /** The link or button that picks an open level. */
  choice: (level: number, face: ReactNode) => ReactNode;
  best: (level: ChoosableLevel) => ReactNode;
  /** The link or button that leaves a level for the whole run. */
  playAll: (label: string) => ReactNode;
}

const isStock = (playable: Playable, { gameId, mode, levels }: RunSetup): boolean =>
  sameLevels(levels, readLevelsFile(gameId, levelSpecOf(playable, mode)));

function LevelCard(props: LevelListProps & { level: ChoosableLevel }): ReactNode {
  const { level, terms, stars, isOpen, choice, best } = props;
  const { id, number, name } = level;
  const skin = useAtomValue(useGame().atoms.skin);
  const picture = useMemo(() => level.draw && pictureUrl(level.draw(skin?.art)), [level, skin]);
  const face = (
    <>
      {picture ? <img src={picture} alt="" /> : <LevelPoster tuning={level.tuning} />}
      <b>
        {number}. <bdi>{name}</bdi>
      </b>
    </>
  );
  return (
    <li className={styles.card} data-current={number === terms.level}>
      {isOpen(number) ? (
        choice(number, face)
      ) : (
        <div className={styles.locked}>
          {face}
          <Lock aria-label="Not reached yet" role="img" />
        </div>
      )}
      <StarGoals level={level} stars={stars && (stars[levelKey(terms, id)] ?? 0)} />
      {best(level)}
    </li>
  );
}

/** Each level of the game or variant on show, with its picture, its stars and its best. */
export function LevelList(props: LevelListProps): ReactNode {
  const { terms, stars, playAll } = props;
  const { atoms } = useGame();
  const [mounted, setup] = [useAtomValue(atoms.mounted), useAtomValue(atoms.setup)];
  const levels = useLevels();
  if (levels.length < 2 || !mounted || !setup) return null;
  const { runtime, playable } = mounted;
  const isAlone = runtime.opensOnLevels(playable, setup);
  // The game's own levels lie beside its endless run, but a variant's are all that it has.
  const hasWholeRun = !isAlone || !terms.variant || isStock(playable, setup);
  const total = levels.reduce(
    (sum, { id }) => sum + countStars(stars?.[levelKey(terms, id)] ?? 0),
    0,
  );
  return (
    <section className={ways.group}>
      {stars && <h3>{`${total} of ${STARS.length * levels.length} stars`}</h3>}
      <p className={styles.note}>
        Clear a level to open the next, and play any open level by itself.
        {!stars && ' Sign in to keep its stars.'}
      </p>
      {terms.level && hasWholeRun && playAll(isAlone ? 'Play Without Levels' : 'Play All Levels')}
      <ol className={styles.grid}>
        {levels.map((level) => (
          <LevelCard key={level.number} {...props} level={level} />
        ))}
      </ol>
    </section>
  );
}
