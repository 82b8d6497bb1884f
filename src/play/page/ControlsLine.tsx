import type { ReactNode } from 'react';
import { useTouchScreen } from '../area/use-touch-screen';
import { useControls } from '../session/use-controls';
import styles from './ControlsLine.module.css';
import { keyLines } from './key-lines';
import { Keys } from './Keys';

/** How to Play has the rest. */
const MOST_ITEMS = 3;

/** The main controls of this device, in a line. */
export function ControlsLine(): ReactNode {
  const { controls } = useControls();
  const items = useTouchScreen()
    ? controls.touch.map(({ gesture, does }) => ({ does, names: [gesture] }))
    : keyLines(controls.actions).map(({ does, sets }) => ({ does, names: sets[0] ?? [] }));
  return (
    <p className={styles.line}>
      {items.slice(0, MOST_ITEMS).map(({ does, names }) => (
        <span key={does + names.join()}>
          <Keys names={names} /> {does}
        </span>
      ))}
    </p>
  );
}
