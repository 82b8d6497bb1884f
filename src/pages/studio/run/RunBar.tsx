import { useAtomValue } from 'jotai';
import { Bot, Pause, Play, RotateCcw, Scan, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '#game/use-game.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import { Select } from '#ui/Select.tsx';
import panel from '../panel.module.css';
import styles from './Run.module.css';
import type { StudioChoices } from './use-studio-choices';

const SPEEDS = [0.25, 0.5, 1, 2, 4].map((speed) => ({ value: String(speed), label: `${speed}×` }));

export function RunBar({
  choices,
  again,
}: {
  choices: StudioChoices;
  again: () => void;
}): ReactNode {
  const { bus, atoms } = useGame();
  const status = useAtomValue(atoms.status);
  const { speed, showHitBoxes, botPlays, createBot, choose } = choices;
  const isPaused = status === 'paused';

  function step(): void {
    bus.emit('start');
    bus.emit('pause');
    bus.emit('stepTick');
  }

  return (
    <div role="group" aria-label="Inspection" className={styles.bar}>
      <IconButton
        variant="secondary"
        icon={isPaused ? Play : Pause}
        label={isPaused ? 'Resume' : 'Pause'}
        disabled={!isPaused && status !== 'playing'}
        onClick={() => bus.emit(isPaused ? 'resume' : 'pause')}
      />
      <IconButton
        variant="secondary"
        icon={StepForward}
        label="Step one tick"
        disabled={status === 'finished'}
        onClick={step}
      />
      <IconButton variant="secondary" icon={RotateCcw} label="Restart" onClick={again} />
      <Select
        label="Speed"
        hideLabel
        className={styles.speed}
        value={String(speed)}
        options={SPEEDS}
        onChange={(value) => choose({ speed: Number(value) })}
      />
      <Button
        icon={Scan}
        aria-pressed={showHitBoxes}
        className={panel.toggle}
        onClick={() => choose({ showHitBoxes: !showHitBoxes })}
      >
        <span>Hit boxes</span>
      </Button>
      <Button
        icon={Bot}
        aria-pressed={botPlays}
        disabled={!createBot}
        className={panel.toggle}
        onClick={() => choose({ botPlays: !botPlays })}
      >
        <span>Let the bot play</span>
      </Button>
    </div>
  );
}
