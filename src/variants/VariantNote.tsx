import type { ReactNode } from 'react';
import type { VariantLabel } from './variant';
import styles from './VariantNote.module.css';

/** A variant's name, difficulty, author and description. */
export function VariantNote({ variant }: { variant: VariantLabel }): ReactNode {
  const { name, description, difficulty, author, objective } = variant;
  return (
    <p className={styles.note}>
      <strong>
        <bdi>{name}</bdi>
      </strong>{' '}
      {difficulty && difficulty !== name && <span>{difficulty}</span>}{' '}
      {author && (
        <small className={styles.description}>
          By <bdi>{author}</bdi>
        </small>
      )}{' '}
      {(description || objective) && (
        <bdi className={styles.description}>{description || objective}</bdi>
      )}
    </p>
  );
}

export function LeftOutNote({ ids }: { ids: object }): ReactNode {
  const hasCards = Object.keys(ids).some((id) => id.startsWith('card-'));
  return (
    <p className={styles.note}>
      Its imported pictures did not fit in the link, so the stock ones stand in.
      {hasCards && ' Cards show their text.'}
    </p>
  );
}
