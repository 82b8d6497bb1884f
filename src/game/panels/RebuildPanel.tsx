import { useAtomValue, type Atom } from 'jotai';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { isBusyElsewhere } from '../area/focus';
import { Overlay } from '../area/Overlay';
import styles from './RebuildPanel.module.css';

/** Shown while a run is played up to where it was left. */
export function RebuildPanel({ progress }: { progress: Atom<number | undefined> }): ReactNode {
  const bar = useRef<HTMLProgressElement>(null);

  // The pause panel that follows takes the focus from the game area, and from nowhere else.
  useLayoutEffect(() => {
    const area = bar.current?.closest<HTMLElement>('[role=application]');
    if (!isBusyElsewhere()) area?.focus({ preventScroll: true });
  }, []);

  return (
    <Overlay>
      <label className={styles.rebuild}>
        Finding your place…
        <progress ref={bar} value={useAtomValue(progress) ?? 1} />
      </label>
    </Overlay>
  );
}
