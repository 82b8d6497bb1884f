import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { LoadError } from '#lib/late.ts';
import { Overlay } from './Overlay';

export function FailurePanel({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  return (
    <Overlay
      role="alert"
      actions={
        <Button variant="primary" icon={RotateCcw} onClick={onRetry}>
          Retry
        </Button>
      }
    >
      <h2>{error instanceof LoadError ? 'The game did not load' : 'The game stopped'}</h2>
      <p>{error.message}</p>
    </Overlay>
  );
}
