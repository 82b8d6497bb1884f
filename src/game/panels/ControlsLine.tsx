import type { ReactNode } from 'react';
import { keyLines } from '../../settings/key-lines';
import { Keys } from '../../settings/Keys';
import { useTouchScreen } from '../area/use-touch-screen';
import { useControls } from '../use-controls';
import styles from './ControlsLine.module.css';

/** How to Play has the rest. */
const MOST_ITEMS = 3;

/** The main controls of this device, in a line. */
export function ControlsLine(): ReactNode {
  const { controls } = useControls();
  const items = useTouchScreen()
    ? controls.touch.map(({ gesture, does }) => ({ does, how: <b>{gesture}:</b> }))
    : keyLines(controls.actions).map(({ does, sets }) => ({
        does,
        how: <Keys keys={sets[0] ?? []} />,
      }));
  return (
    <p className={styles.line}>
      {items.slice(0, MOST_ITEMS).map(({ does, how }, index) => (
        <span key={index}>
          {how} {does}
        </span>
      ))}
    </p>
  );
}
