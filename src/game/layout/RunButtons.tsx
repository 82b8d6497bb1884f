import { useAtomValue } from 'jotai';
import { Pause, SkipBack, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { MuteButton } from '#settings/MuteButton.tsx';
import { Button } from '#ui/Button.tsx';
import { useGame } from '../use-game';
import styles from './RunButtons.module.css';

interface RunButtonsProps {
  onRestart: () => void;
  /** Given once the run has a result. */
  onShowResult?: () => void;
}

export function RunButtons({ onRestart, onShowResult }: RunButtonsProps): ReactNode {
  const { bus, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  return (
    <div
      data-run-buttons
      data-crowded={status === 'playing' || Boolean(onShowResult)}
      className={styles.buttons}
    >
      {status === 'playing' && (
        <Button icon={Pause} onClick={() => bus.emit('pause')}>
          <span>Pause</span>
        </Button>
      )}
      {onShowResult && (
        <Button icon={Trophy} onClick={onShowResult}>
          <span>Show Result</span>
        </Button>
      )}
      <Button data-autofocus icon={SkipBack} disabled={status === 'loading'} onClick={onRestart}>
        <span>Restart</span>
      </Button>
      <MuteButton className={styles.mute} />
    </div>
  );
}
