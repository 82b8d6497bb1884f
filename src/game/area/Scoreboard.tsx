import { useAtomValue } from 'jotai';
import { useId, type ReactNode } from 'react';
import { useGame } from '../use-game';
import styles from './Scoreboard.module.css';

/** A labelled figure. It is not read out as it changes, which can be many times a second. */
export function Readout({ label, value }: { label: string; value: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={styles.readout}>
      <label htmlFor={id}>{label}</label>
      <output id={id} aria-label={label} aria-live="off">
        {value}
      </output>
    </div>
  );
}

/** The score, then `children`, then the game's own figures. */
export function Scoreboard({ children }: { children?: ReactNode }): ReactNode {
  const { atoms } = useGame();
  const score = useAtomValue(atoms.score);
  const hud = useAtomValue(atoms.hud);
  return (
    <div className={styles.scoreboard}>
      <Readout label="Score" value={score} />
      {children}
      {hud.map((item) => (
        <Readout key={item.label} {...item} />
      ))}
    </div>
  );
}
