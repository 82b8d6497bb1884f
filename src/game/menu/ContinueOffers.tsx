import { History, Trash2 } from 'lucide-react';
import { useId, type ReactNode, type Ref } from 'react';
import { clockText } from '#kit/run/time.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import { accountOf } from '#account/user.ts';
import { showNotice } from '#lib/notices.ts';
import { runName } from '#runs/record/label.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { slotOf } from '#runs/record/slot.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { removeSave, writeSave } from '#runs/saves/save-store.ts';
import { useSavedRuns } from '#runs/saves/use-saved-runs.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import styles from './ContinueOffers.module.css';

/** Older ones move up as these are finished or discarded, and each is offered at its own link. */
const MOST_OTHER_OFFERS = 2;

interface Offers {
  /** The save of the very run that the address asks for, which is then the default. */
  readonly expected?: SavedRun;
  readonly others: readonly SavedRun[];
}

/** The unfinished runs that whoever is signed in may continue in the mode on show. */
export function useOffers(terms: RunTerms): Offers {
  const saves = useSavedRuns(accountOf(useAuth().user?.email ?? '')).filter(
    ({ record }) => record.gameId === terms.gameId && record.mode === terms.mode,
  );
  const expected = saves.find(({ record }) => slotOf(record) === slotOf(terms));
  const others = saves.filter((save) => save !== expected).slice(0, MOST_OTHER_OFFERS);
  return { expected, others };
}

function discard(save: SavedRun): void {
  removeSave(save.record);
  const action = { label: 'Undo', run: () => writeSave(save) };
  showNotice({ id: 'save-discarded', text: `Discarded the ${runName(save.record)}.`, action });
}

interface OfferProps {
  save: SavedRun;
  onContinue: (save: SavedRun) => void;
}

export const describeSave = ({ record, score, ticks }: SavedRun): string =>
  `Unfinished ${runName(record)}: score ${score} at ${clockText(ticks)}`;

export function MainOffer({
  save,
  onContinue,
  ref,
}: OfferProps & { ref: Ref<HTMLButtonElement> }): ReactNode {
  const noteId = useId();
  return (
    <div className={styles.main}>
      <Button
        ref={ref}
        variant="primary"
        size="large"
        icon={History}
        aria-describedby={noteId}
        onClick={() => onContinue(save)}
      >
        Continue
      </Button>
      <p id={noteId}>{describeSave(save)}. Start Game replaces it.</p>
    </div>
  );
}

export function OtherOffer({ save, onContinue }: OfferProps): ReactNode {
  const noteId = useId();
  return (
    <div className={styles.other}>
      <p id={noteId}>{describeSave(save)}</p>
      <Button aria-describedby={noteId} onClick={() => onContinue(save)}>
        Continue
      </Button>
      <IconButton
        icon={Trash2}
        label="Discard"
        aria-describedby={noteId}
        onClick={() => discard(save)}
      />
    </div>
  );
}
