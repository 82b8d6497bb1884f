import { History, Trash2 } from 'lucide-react';
import { useId, useLayoutEffect, type ReactNode, type Ref } from 'react';
import { clockText } from '#kit/run/time.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import { accountOf } from '#account/user.ts';
import { runLabel } from '#runs/record/label.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { slotOf } from '#runs/record/slot.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { discardSave, replaceable } from '#runs/saves/save-store.ts';
import { useSavedRuns } from '#runs/saves/use-saved-runs.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import styles from './ContinueOffers.module.css';

export const useOwnSaves = (): SavedRun[] => useSavedRuns(accountOf(useAuth().user?.email ?? ''));

/** `expected` is the save of the run that the address asks for; `others` has the mode's latest other. */
export function useOffers(terms: RunTerms): { expected?: SavedRun; others: SavedRun[] } {
  const saves = useOwnSaves().filter(
    ({ record }) => record.gameId === terms.gameId && record.mode === terms.mode,
  );
  const expected = saves.find(({ record }) => slotOf(record) === slotOf(terms));
  return { expected, others: saves.filter((save) => save !== expected).slice(0, 1) };
}

interface OfferProps {
  save: SavedRun;
  onContinue: (save: SavedRun) => void;
}

export const describeSave = ({ record, score, ticks }: SavedRun): string =>
  `Unfinished run (${runLabel(record)}): score ${score} at ${clockText(ticks)}`;

export function MainOffer({
  save,
  onContinue,
  ref,
}: OfferProps & { ref: Ref<HTMLButtonElement> }): ReactNode {
  const noteId = useId();
  useLayoutEffect(() => void (replaceable.save = save), [save]);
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

type OtherProps = Partial<OfferProps> & { save: SavedRun; title?: string };

/** With no `onContinue`, as for a game that has left the catalogue, it can only be discarded. */
export function OtherOffer({ save, onContinue, title }: OtherProps): ReactNode {
  const go = (): void => onContinue?.(save);
  const name = title ? `${title}. ${describeSave(save)}` : describeSave(save);
  return (
    <div className={styles.other}>
      <p>
        {title && <b>{title}</b>}
        {describeSave(save)}
      </p>
      <Button aria-label={`Continue: ${name}`} disabled={!onContinue} onClick={go}>
        Continue
      </Button>
      <IconButton
        icon={Trash2}
        label={`Discard: ${name}`}
        onClick={({ currentTarget }) => {
          currentTarget.closest('dialog')?.focus();
          discardSave(save, `Discarded an unfinished run (${runLabel(save.record)}).`);
        }}
      />
    </div>
  );
}
