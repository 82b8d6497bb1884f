import type { ReactNode } from 'react';
import { figureParts } from '../balance/wording';
import type { Figure, Measure } from './figure';
import styles from './Playtest.module.css';

/** A figure over its margin. */
export function FigureCell({ measure, figure }: { measure: Measure; figure?: Figure }): ReactNode {
  if (!figure?.runs) return <td>–</td>;
  const [amount, margin] = figureParts(measure, figure);
  return (
    <td className={styles.figure}>
      <b>{amount}</b> <small>{margin}</small>
    </td>
  );
}
