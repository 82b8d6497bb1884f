import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { ModeEntry } from '#kit/contract/entry.ts';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';
import styles from './PlayHints.module.css';
import { useTouchScreen } from './use-touch-screen';

function Prompt({ keys, touch, high }: NonNullable<ModeEntry['prompt']>): ReactNode {
  const waiting = useAtomValue(useGame().atoms.waiting);
  const words = useTouchScreen() ? touch : keys;
  return (
    waiting && (
      <p className={styles.prompt} data-high={high}>
        {words}
      </p>
    )
  );
}

/** The count-in after Resume, and the prompt of a game that waits for its first input. */
export function PlayHints(): ReactNode {
  const beat = useAtomValue(useGame().atoms.countIn);
  const { prompt } = useControls().mode;
  if (beat > 0) return <p className={styles.beat}>{beat}</p>;
  return prompt && <Prompt {...prompt} />;
}
