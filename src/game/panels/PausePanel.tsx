import { Play } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { Overlay } from '../area/Overlay';
import { useGame } from '../use-game';
import { ControlsLine } from './ControlsLine';
import { GameSettingsButton } from './GameSettingsButton';
import { useMainButton } from './use-main-button';

export function PausePanel({ children }: { children?: ReactNode }): ReactNode {
  const { bus } = useGame();
  const resume = useMainButton();

  useLayoutEffect(() => {
    // A pause that came from the focus moving elsewhere must not pull it back.
    const area = resume.current?.closest('[role=application]');
    if (document.activeElement === area) resume.current?.focus({ preventScroll: true });
  }, [resume]);

  return (
    <Overlay
      actions={
        <>
          <Button
            ref={resume}
            variant="primary"
            size="large"
            icon={Play}
            onClick={() => bus.emit('resume')}
          >
            Resume
          </Button>
          <GameSettingsButton />
        </>
      }
    >
      <h2>Paused</h2>
      {children}
      <ControlsLine />
    </Overlay>
  );
}
