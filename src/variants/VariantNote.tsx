import type { ReactNode } from 'react';
import type { VariantLabel } from './variant';
import styles from './VariantNote.module.css';

/** A variant's name, difficulty and description. */
export function VariantNote({ variant }: { variant: VariantLabel }): ReactNode {
  const { name, description, difficulty } = variant;
  return (
    <p className={styles.note}>
      <strong>
        <bdi>{name}</bdi>
      </strong>{' '}
      {difficulty && difficulty !== name && <span>{difficulty}</span>}{' '}
      {description && <bdi className={styles.description}>{description}</bdi>}
    </p>
  );
}
