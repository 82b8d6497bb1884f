import { Shapes } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { lateComponent } from '#lib/late.ts';
import type { RunTerms } from '#runs/record/record.ts';

const WaysDialog = lateComponent(async () => (await import('./WaysDialog')).WaysDialog);

/** The menu's one way to variants and the like. What is behind it loads when it is pressed. */
export function MoreWays({ terms }: { terms: RunTerms }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={Shapes} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        More ways to play
      </Button>
      {isOpen && <WaysDialog terms={terms} onClose={() => setOpen(false)} />}
    </>
  );
}
