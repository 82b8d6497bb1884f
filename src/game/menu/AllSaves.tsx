import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { findGame } from '#lib/games.ts';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { continueTarget } from '#runs/record/address.ts';
import { MOST_SAVES } from '#runs/saves/save-store.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { OtherOffer, useOwnSaves } from './ContinueOffers';
import styles from './Ways.module.css';

/** The way to every unfinished run of whoever is signed in. */
export function AllSaves({ isOffered }: { isOffered: boolean }): ReactNode {
  const saves = useOwnSaves();
  const navigate = useNavigate();
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const go = ({ to, state }: ReturnType<typeof continueTarget>): void => {
    close();
    void navigate(to, { state });
  };
  return (
    <>
      {isOffered && (
        <Button variant="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          All unfinished runs ({saves.length})
        </Button>
      )}
      <Dialog open={open} title="Unfinished runs" className={styles.dialog} onClose={close}>
        <p>Up to {MOST_SAVES} are kept. One more discards the oldest, with Undo.</p>
        {saves.map((save) => {
          const { id, gameId, mode } = save.record;
          const game = findGame(gameId);
          const title = `${game?.title ?? gameId} · ${MODE_NAMES[mode]}`;
          const onContinue = game && ((): void => go(continueTarget(game, save.record)));
          return <OtherOffer key={id} title={title} save={save} onContinue={onContinue} />;
        })}
      </Dialog>
    </>
  );
}
