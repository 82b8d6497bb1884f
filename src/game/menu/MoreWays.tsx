import { Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import type { RunRequest } from '../run/run-request';
import { warnUnloaded } from './warn-unloaded';
import type * as Chunk from './ways-chunk';

/** The menu's one way to variants and the like. What is behind it loads when it is pressed. */
export function MoreWays({ request }: { request: RunRequest }): ReactNode {
  const [opened, setOpened] = useState<typeof Chunk>();
  const open = (): void => void import('./ways-chunk').then(setOpened, warnUnloaded);
  return (
    <>
      <Button variant="quiet" icon={Shapes} aria-haspopup="dialog" onClick={open}>
        More ways to play
      </Button>
      {opened && <opened.WaysDialog request={request} onClose={() => setOpened(undefined)} />}
    </>
  );
}
