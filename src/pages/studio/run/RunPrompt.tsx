import { useAtomValue } from 'jotai';
import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useGame } from '#game/use-game.ts';
import { Button } from '#ui/Button.tsx';
import { focusGame, isGame } from '../focus';
import styles from './Run.module.css';
import type { StudioRun } from './use-studio-run';

/** Lies over the game without dimming it: the news, and the one key or tap to the next run. */
export function RunPrompt({ run }: { run: StudioRun }): ReactNode {
  const { bus, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const isStopped = status === 'menu' || status === 'finished';

  function go(): void {
    if (status === 'finished') run.again();
    else bus.emit(status === 'menu' ? 'start' : 'resume');
    focusGame();
  }

  const onKeyDown = useEffectEvent(({ key, repeat, target }: KeyboardEvent): void => {
    const isWaiting = isStopped || status === 'paused';
    if (isWaiting && isGame(target) && !repeat && (key === ' ' || key === 'Enter')) go();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={styles.prompt}>
      <p role="status">{run.news}</p>
      {status === 'paused' && <p className={styles.paused}>Paused</p>}
      {isStopped && (
        <Button variant="primary" icon={Play} onClick={go}>
          {status === 'menu' ? 'Start Game' : 'Play Again'}
          <kbd aria-hidden>Space</kbd>
        </Button>
      )}
    </div>
  );
}
