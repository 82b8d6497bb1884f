import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { useControls } from '../session/use-controls';
import { useGame } from '../session/use-game';
import styles from './PlayHints.module.css';
import { useTouchScreen } from './use-touch-screen';

/** The count-in after Resume, and the prompt of a game that waits for its first input. */
export function PlayHints(): ReactNode {
  const { atoms } = useGame();
  const { prompt } = useControls().mode;
  const waiting = useAtomValue(atoms.waiting);
  const beat = useAtomValue(atoms.countIn);
  const touch = useTouchScreen();
  if (beat > 0) return <p className={styles.beat}>{beat}</p>;
  return (
    waiting &&
    prompt && (
      <p className={styles.prompt} data-high={prompt.high}>
        {touch ? prompt.touch : prompt.keys}
      </p>
    )
  );
}
