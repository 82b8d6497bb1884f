import { Lock } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { pictureUrl } from '#kit/levels/picture.ts';
import { countStars, levelKey, STARS, type Stars } from '#runs/ranking/stars.ts';
import type { RunTerms } from '#runs/record/record.ts';
import ways from '../menu/Ways.module.css';
import styles from './LevelPicker.module.css';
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
  playAll: ReactNode;
}

function LevelCard(props: LevelListProps & { level: ChoosableLevel }): ReactNode {
  const { level, terms, stars, isOpen, choice, best } = props;
  const { id, number, name, par } = level;
  const picture = useMemo(() => pictureUrl(level.draw()), [level]);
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
      {isOpen(number) ? (
        choice(number, face)
      ) : (
        <div className={styles.locked}>
          {face}
          <Lock aria-label="Not reached yet" role="img" />
        </div>
      )}
      <StarGoals par={par} stars={stars && (stars[levelKey(terms, id)] ?? 0)} />
      {best(level)}
    </li>
  );
}

/** Each level of the game or variant on show, with its picture, its stars and its best. */
export function LevelList(props: LevelListProps): ReactNode {
  const { terms, stars, playAll } = props;
  const levels = useLevels();
  if (levels.length === 0) return null;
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
      {terms.level && playAll}
      <ol className={styles.grid}>
        {levels.map((level) => (
          <LevelCard key={level.number} {...props} level={level} />
        ))}
      </ol>
    </section>
  );
}
