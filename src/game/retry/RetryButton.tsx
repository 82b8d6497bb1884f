import { useAtomValue } from 'jotai';
import { Repeat } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { useMediaQuery } from '#ui/use-media-query.ts';
import type { Retry } from './retry';
import styles from './Retry.module.css';

/** Retry for fingers. A screen reader cannot hold a button, so on a long run it presses twice. */
export function RetryButton({ retry }: { retry: Retry }): ReactNode {
  const hold = useAtomValue(retry.hold);
  const [isArmed, setArmed] = useState(false);
  const { needsHold } = retry;
  const release = (): void => retry.release();
  if (!useMediaQuery('(any-pointer: coarse)')) return null;
  return (
    <Button
      icon={Repeat}
      className={styles.button}
      onPointerDown={({ button }) => needsHold && button === 0 && retry.press('touch')}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={release}
      onBlur={() => setArmed(false)}
      onClick={({ detail }) => {
        if (!needsHold || (detail === 0 && isArmed)) retry.act();
        else setArmed(detail === 0);
      }}
    >
      <span
        className={styles.fill}
        style={{ scale: `${hold?.device === 'touch' ? hold.share : 0} 1` }}
      />
      {isArmed ? 'Press Again to Retry' : needsHold ? 'Hold to Retry' : 'Retry'}
    </Button>
  );
}
