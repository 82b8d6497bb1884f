import type { ReactNode } from 'react';
import { useHydrated } from '#lib/use-hydrated.ts';
import { keyLines } from '#settings/key-lines.ts';
import { Keys } from '#settings/Keys.tsx';
import { classNames } from '#ui/class-names.ts';
import { useTouchScreen } from '../area/use-touch-screen';
import { useControls } from '../use-controls';
import styles from './ControlsLine.module.css';

/** How to Play has the rest. */
const MOST_ITEMS = 3;

function Line({ forTouch, className }: { forTouch: boolean; className?: string }): ReactNode {
  const { controls } = useControls();
  const items = forTouch
    ? controls.touch.map(({ gesture, does }) => ({ does, how: <b>{gesture}:</b> }))
    : keyLines(controls.actions).map(({ does, sets }) => ({
        does,
        how: <Keys keys={sets[0] ?? []} />,
      }));
  return (
    <p className={classNames('needs-no-storage', styles.line, className)}>
      {items.slice(0, MOST_ITEMS).map(({ does, how }, index) => (
        <span key={index}>
          {how} {does}
        </span>
      ))}
    </p>
  );
}

/** The main controls of this device, in a line. The build cannot know the device, so CSS picks. */
export function ControlsLine(): ReactNode {
  const forTouch = useTouchScreen();
  if (useHydrated()) return <Line forTouch={forTouch} />;
  return (
    <>
      <Line forTouch={false} className={styles.keysOnly} />
      <Line forTouch className={styles.touchOnly} />
    </>
  );
}
