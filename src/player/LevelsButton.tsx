import { Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLevels } from '#game/levels/use-levels.ts';
import { lateComponent } from '#lib/late.ts';
import { Button } from '#ui/Button.tsx';
import type { LevelChoice } from './level-choice';

const LevelsDialog = lateComponent(async () => (await import('./LevelsDialog')).LevelsDialog);

/** Nothing in a mode without levels. */
export function LevelsButton(choice: LevelChoice): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (useLevels().length < 2) return null;
  return (
    <>
      <Button variant="quiet" icon={Star} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Levels
      </Button>
      {isOpen && <LevelsDialog {...choice} onClose={() => setOpen(false)} />}
    </>
  );
}
