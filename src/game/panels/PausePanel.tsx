import { Play } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { moveFocus } from '#lib/frame.ts';
import { Button } from '#ui/Button.tsx';
import { Overlay } from '../area/Overlay';
import type { Retry } from '../retry/retry';
import { RetryButton } from '../retry/use-retry';
import { useGame } from '../use-game';
import { ControlsLine } from './ControlsLine';
import { GameSettingsButton } from './GameSettingsButton';
import { useMainButton } from './use-main-button';

interface PausePanelProps {
  /** Left out in a party. */
  retry?: Retry;
  children?: ReactNode;
}

export function PausePanel({ retry, children }: PausePanelProps): ReactNode {
  const { bus } = useGame();
  const resume = useMainButton();

  useLayoutEffect(() => {
    // A pause that came from the focus moving elsewhere must not pull it back.
    const area = resume.current?.closest('[role=application]');
    if (document.activeElement === area) moveFocus(resume.current, { preventScroll: true });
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
          {retry && <RetryButton retry={retry} />}
          <GameSettingsButton hasRetry={Boolean(retry)} />
        </>
      }
    >
      <h2>Paused</h2>
      {children}
      <ControlsLine />
    </Overlay>
  );
}
