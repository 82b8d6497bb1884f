import { History } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { clockText } from '../../../../scenes/kit/run/time';
import { Button } from '../../../ui/Button';
import styles from './ContinueButton.module.css';
import type { SavedRun } from '../../../runs/saved-run';
import type { Offer } from './use-resume';

function sortOf({ race, daily, kind, seed }: SavedRun): string {
  if (race) return 'race';
  if (daily) return 'daily challenge';
  if (kind === 'two-player') return 'match';
  if (kind === 'unrecorded') return 'tuned run';
  return seed ? 'seeded run' : 'run';
}

export function ContinueButton(props: { offer: Offer; ref?: Ref<HTMLButtonElement> }): ReactNode {
  const { saved, expected, busy, accept } = props.offer;
  const noteId = useId();
  return (
    <div className={styles.offer}>
      <Button
        ref={props.ref}
        variant={expected ? 'primary' : 'secondary'}
        size={expected ? 'large' : 'normal'}
        icon={History}
        aria-describedby={noteId}
        aria-busy={busy}
        onClick={accept}
      >
        Continue
      </Button>
      <p id={noteId}>
        {busy
          ? 'Finding your place…'
          : `Unfinished ${sortOf(saved)}: score ${saved.score} at ${clockText(saved.ticks)}`}
      </p>
    </div>
  );
}
