import { Star } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import { lateComponent } from '#lib/late.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { Button } from '#ui/Button.tsx';
import styles from './StarGoals.module.css';
import { useLevels } from './use-levels';

const LevelsDialog = lateComponent(async () => (await import('./LevelsDialog')).LevelsDialog);

// It needs the progress store, which a visitor does without.
const StarTotal = lateComponent(async () => (await import('./StarTotal')).StarTotal);

interface LevelsButtonProps {
  terms: RunTerms;
  /** Called when a level is picked, as the address changes. */
  onPick?: () => void;
}

/** The player's stars, and the level picker one press away. Nothing in a mode without levels. */
export function LevelsButton({ terms, onPick }: LevelsButtonProps): ReactNode {
  const { user } = useAuth();
  const levels = useLevels();
  const [isOpen, setOpen] = useState(false);
  // A race or a daily challenge decides what is played.
  if (levels.length < 2 || !['ordinary', 'seed'].includes(terms.source.kind)) return null;
  const close = (): void => setOpen(false);
  const pick = (): void => {
    close();
    onPick?.();
  };
  return (
    <>
      <Button
        variant="quiet"
        icon={Star}
        aria-haspopup="dialog"
        className={styles.levels}
        onClick={() => setOpen(true)}
      >
        Levels {user && <StarTotal user={user} terms={terms} />}
      </Button>
      {isOpen && <LevelsDialog terms={terms} onPick={pick} onClose={close} />}
    </>
  );
}
